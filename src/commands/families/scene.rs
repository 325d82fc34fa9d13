//! `/scene`: giving a thread or a channel a part of the story of its own.

use crate::{
    commands::{
        call::{Call, CallResult},
        common::{ARRIVALS, FORCE},
        declaration::{Command, Family},
        names::{Named, pick},
        opt::{Flag, Opt, Source, Text},
    },
    game::{Category, Character, GameResult, Id, Refusal, Scene, ensure},
    text_input,
    ui::texts::say,
};

const SCENE: Family = Family::new(
    ("scene", "escena"),
    ("Scenes, for a split party", "Escenas, para un grupo separado"),
);
const NAME: Opt<Text> = Opt::text(("name", "nombre"), ("What it is called", "Cómo se llama"), 40);
const WHICH: Opt<Text> = Opt::name(
    ("name", "nombre"),
    ("Which, if not the one here", "Cuál, si no es la de aquí"),
    Source::Scenes,
);
const PRIVATE: Opt<Flag> = Opt::flag(
    ("private", "privada"),
    (
        "Keep it from the others' log; a private thread always is",
        "Que no salga en el registro de los demás; un hilo privado siempre lo es",
    ),
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("open", "abrir"),
        (
            "Give this thread or channel its own cast, fight and map, or change its cast",
            "Da a este hilo o canal su reparto, combate y mapa propios, o cambia el reparto",
        ),
        &[ARRIVALS.required(), NAME.optional(), PRIVATE.optional()],
        open,
    )
    .of(&SCENE)
    .for_gm(),
    Command::new(
        ("close", "cerrar"),
        (
            "Close the scene, and bring its cast back",
            "Cierra la escena y trae de vuelta a su reparto",
        ),
        &[
            WHICH.optional(),
            FORCE.about(("End its fight too", "Termina también su combate")).optional(),
        ],
        close,
    )
    .of(&SCENE)
    .for_gm(),
];

fn open(call: &mut Call) -> CallResult {
    let cast = call.group_or_party(ARRIVALS)?;
    open_here(call, &cast, call.get(NAME).map(text_input::tidy), call.get(PRIVATE))?;
    if call.campaign().is_in_private_scene() && !call.context.request.place.is_private {
        call.add_preface("scene-not-hidden");
    }
    let common = call.campaign().seen_from(Scene::COMMON);
    if common.scene_channel().is_none() && common.party().next().is_some() {
        call.add_preface("scene-takes-last-channel");
    }
    call.done()
}

/// Opens a scene in the caller's channel or thread. What is not given stays as it was.
fn open_here(
    call: &mut Call,
    cast: &[Id<Character>],
    name: Option<String>,
    private: Option<bool>,
) -> GameResult {
    let (campaign, place) = (call.context.campaign()?, &call.context.request.place);
    ensure(!campaign.channels.is_gm_channel(place), || Refusal::SceneInGmChannel)?;
    let own = campaign.scene().filter(|scene| scene.channel == place.channel);
    let old = own.or_else(|| campaign.scene_called(name.as_ref()?));
    let was_private = old.is_some_and(|it| it.private) || campaign.is_in_private_scene();
    let private = campaign.channels.is_private(place) || private.unwrap_or(was_private);
    let mut numbered =
        (1..).map(|number| say!(campaign.settings.language, "unnamed-scene", number));
    let unused = || numbered.find(|name| campaign.scene_called(name).is_none());
    let name = name.or_else(|| Some(own?.name.clone())).or_else(unused).unwrap_or_default();
    call.play.open_scene(place, name, private, cast)
}

impl Call<'_> {
    /// Makes a scene of the caller's thread, with the player characters of a group, and says so on
    /// the action's card.
    pub fn open_scene_unasked(&mut self, group: &[Id<Character>]) -> GameResult {
        let cast = self.campaign().characters.ids(|it| !it.is_npc() && group.contains(&it.id()));
        open_here(self, &cast, None, None)?;
        self.add_preface(if cast.is_empty() {
            "scene-opened-empty"
        } else {
            "scene-opened-unasked"
        });
        Ok(())
    }

    /// Makes a scene of a private thread that is none, so that what is set up in it stays in it.
    pub fn keep_in_private_thread(&mut self) -> GameResult {
        if self.is_in_private_thread() { self.open_scene_unasked(&[]) } else { Ok(()) }
    }
}

fn close(call: &mut Call) -> CallResult {
    if let Some(name) = call.get(WHICH) {
        let scenes = call.campaign().scenes.iter().map(|it| Named::as_written(it.id, &it.name));
        call.follow_to(pick(Category::Scene, name, scenes.collect())?)?;
    }
    if call.is_on(FORCE) && call.campaign().scene().is_some() && call.campaign().fight().is_some() {
        call.play.end_fight()?;
    }
    call.play.close_scene()?;
    call.done()
}
