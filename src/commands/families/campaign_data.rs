//! `/campaign export`, `import` and `delete`.

use super::campaign::{CAMPAIGN, bring_here, channels_for_new_campaign};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        context::{Context, HandlerError},
        declaration::Command,
        exchange::Outcome,
        opt::{Opt, Upload},
    },
    format::{
        export,
        import::{self, Imported},
    },
    game::{Confirmation, LogQuery, Refusal, ensure},
    ui::{
        card::{Card, Style},
        map::accept_picture,
        texts::say,
    },
};

const FILE: Opt<Upload> = Opt::file(
    ("file", "archivo"),
    ("The exported file", "El archivo exportado"),
    import::MOST_BYTES,
);

pub const COMMANDS: &[Command] = &[
    Command::new(
        ("export", "exportar"),
        (
            "Get the whole campaign as a file, secrets included",
            "Descarga la campaña entera, secretos incluidos",
        ),
        &[],
        export,
    )
    .of(&CAMPAIGN)
    .for_gm(),
    Command::anywhere(
        ("import", "importar"),
        (
            "Go on in this channel with an exported campaign",
            "Continúa en este canal una campaña exportada",
        ),
        &[FILE.required()],
        import,
    )
    .of(&CAMPAIGN),
    Command::new(
        ("delete", "borrar"),
        ("Erase the campaign for good", "Borra la campaña para siempre"),
        &[],
        delete,
    )
    .of(&CAMPAIGN)
    .for_gm(),
];

fn export(call: &mut Call) -> CallResult {
    let pictures = call.context.pictures()?;
    let file =
        export::write(call.campaign(), call.context.whole_log(LogQuery::default())?, pictures);
    let mut card = Card { files: vec![file], ..Card::titled(&call.campaign().settings.name) };
    card.add(Style::Plain, say!(call.language(), "campaign-exported"));
    Ok(Answer::Private(card))
}

fn import(context: &Context) -> Result<Outcome, HandlerError> {
    let channels = channels_for_new_campaign(context)?;
    let Imported { campaign, log, pictures } = import::read(&context.options.need(FILE)?.bytes)?;
    for character in campaign.characters.iter() {
        crate::sheet::check(character.sheet())?;
    }
    for (_, bytes) in &pictures {
        // It is checked like an upload, but kept as it came, so that it loses no quality.
        accept_picture(bytes)?;
    }
    bring_here(context, &campaign, "campaign-imported", |play, me| {
        play.open_imported(me, channels, log, pictures);
        Ok(())
    })
}

fn delete(call: &mut Call) -> CallResult {
    ensure(call.is_head_gm(), || Refusal::HeadGmOnly)?;
    let name = &call.campaign().settings.name;
    let mut card = Card::titled(say!(call.language(), "confirm-delete-campaign", name));
    card.add(Style::Plain, say!(call.language(), "confirm-delete-campaign-detail"));
    call.confirm(Confirmation::DeleteCampaign, card)
}
