//! The GM's pages: the table at a glance, what can be done to one character, and asking for a test.

use super::{
    Panel,
    character::{basic_skills, characteristics, difficulty},
};
use crate::{
    game::{Character, FateUse, Id},
    rules::Subject,
    ui::{
        card::{Button, Card, Style},
        route::PageKind,
        shortcut::Shortcut,
        texts::{Signed, say},
        view::dotted,
    },
};

const AWARDS: [i32; 10] = [10, 25, 50, 75, 100, 150, 200, 250, 300, 500];
const WOUNDS: [i32; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20];
const DAYS_TO_PASS: [i32; 5] = [1, 2, 3, 7, 30];
const LULL_DAYS: [i64; 4] = [0, 3, 7, 14];
const HOURS_BETWEEN_ROUNDS: [i64; 6] = [0, 1, 4, 8, 12, 24];

impl Panel<'_> {
    pub(super) fn gm(self) -> Card {
        let view = self.view;
        let (campaign, language) = (view.campaign, view.language);
        let name = campaign.scene().map_or(&campaign.settings.name, |scene| &scene.name);
        let mut card =
            view.open_controls(|who| campaign.character(who).is_ok_and(Character::is_npc));
        card.title = dotted([say!(language, "panel-gm", name), view.day(view.today())]);
        card.buttons.pop();
        card.map = view.map(&[]);
        let is_fighting = campaign.fight().is_some();
        if is_fighting {
            card.lines.extend(view.tracker());
            let fighters = campaign.fighters().filter_map(|it| view.character(it.id()));
            let needs_square = |who| campaign.square_of(who).is_none() && !campaign.is_ridden(who);
            let unplaced = fighters.filter(|it| it.can_fight() && needs_square(it.id()));
            let names: Vec<_> = unplaced.map(Character::name).collect();
            if card.map.is_some() && !names.is_empty() {
                card.add(Style::Strong, say!(language, "panel-unplaced", names));
            }
            let up = campaign.up().find_map(|(fighter, _)| view.character(fighter.id()));
            card.lines
                .extend(up.and_then(|npc| view.traits_for_gm(npc)).map(|it| Style::Faint.line(it)));
            self.add_fight_controls(&mut card);
        } else {
            card.lines
                .extend(campaign.party().map(|it| view.summary(it)).map(|[status, _]| status));
        }
        card.lines.extend(view.waits());
        card.buttons.push(view.narrator_button());
        if !is_fighting && campaign.awaited_posters().next().is_none() {
            card.buttons.push(view.ask_post_button());
        }
        let encounter = if is_fighting { "button-reinforcements" } else { "button-encounter" };
        card.buttons.push(view.page_button(PageKind::Encounter.of(None), encounter));
        card.buttons.push(view.page_button(PageKind::AskTest.of(None), "button-ask-test"));
        card.buttons.push(Shortcut::to("undo").button(say!(language, "button-undo")));
        if !is_fighting {
            card.buttons.push(self.posts_button());
        }
        if campaign.catalogue().pack().tables.iter().next().is_some() {
            card.buttons.push(view.page_button(PageKind::Tables.of(None), "button-tables"));
        }

        let mut cast: Vec<_> = campaign.cast().filter(|it| !it.is_retired()).collect();
        cast.sort_by_key(|it| (it.is_npc(), !it.is_in_play(), !campaign.is_fighting(it.id())));
        let entry = |it: &Character| {
            view.page_entry(PageKind::Manage.of(Some(it.id())), it.name())
                .about(dotted(view.status(it)))
        };
        card.add_menu(say!(language, "menu-manage"), cast.into_iter().map(entry));
        if campaign.party().next().is_some() {
            let share = Shortcut::to("money share").asking("amount", "");
            let share = share.button(say!(language, "button-share"));
            card.add_menu(say!(language, "menu-award-party"), self.awards(None).chain([share]));
        } else {
            card.add(Style::Faint, say!(language, "party-empty"));
        }
        if !is_fighting {
            card.add_menu(say!(language, "menu-time"), self.time_entries());
        }
        card
    }

    /// Makes the entries that let days go by in the story, and those that set the lull.
    fn time_entries(self) -> impl Iterator<Item = Button> {
        let (language, set) =
            (self.view.language, self.view.campaign.settings.lull_days.unwrap_or(0));
        let passing = DAYS_TO_PASS.map(|days| {
            Shortcut::to("time pass").with("days", days).button(say!(
                language,
                "button-pass-days",
                days
            ))
        });
        let lulls = LULL_DAYS.into_iter().filter(move |&days| days != set).map(move |days| {
            Shortcut::to("campaign set").with("lull", days).button(say!(
                language,
                "button-lull",
                days
            ))
        });
        passing.into_iter().chain(lulls)
    }

    fn add_fight_controls(self, card: &mut Card) {
        let view = self.view;
        let (campaign, language) = (view.campaign, view.language);
        let npc_up = campaign
            .up()
            .map(|(fighter, _)| fighter.id())
            .find(|&it| campaign.character(it).is_ok_and(Character::is_npc));
        for button in npc_up
            .and_then(|who| view.show_turn_button(who))
            .into_iter()
            .chain(view.tactics_button())
        {
            if card.controls().all(|shown| shown.id != button.id) {
                card.buttons.push(button);
            }
        }
        let intervals = HOURS_BETWEEN_ROUNDS
            .into_iter()
            .filter(|&it| it != campaign.settings.round_hours.unwrap_or(0))
            .map(|hours| {
                Shortcut::to("campaign set").with("round-interval", hours).button(say!(
                    language,
                    "button-interval",
                    hours
                ))
            });
        let ends = [false, true]
            .into_iter()
            .filter(|&clear| !clear || campaign.fallen_copies().next().is_some())
            .map(|clear| self.view.end_fight_button(clear));
        let skip = campaign.up().next().map(|(up, _)| {
            Shortcut::to("combat next")
                .naming("as", up.id())
                .button(say!(language, "button-skip-turn"))
        });
        card.add_menu(
            say!(language, "menu-fight"),
            self.tactics(None).chain(skip).chain(intervals).chain(ends),
        );
    }

    /// Makes an entry for each tactic: of one NPC, or of all in the fight.
    fn tactics(self, who: Option<Id<Character>>) -> impl Iterator<Item = Button> {
        let language = self.view.language;
        ["attack", "hold", "off"].into_iter().map(move |tactic| {
            let shortcut =
                who.into_iter().fold(Shortcut::to("npc tactics"), |it, who| it.naming("who", who));

            let label = say!(language, "button-tactic", tactic);
            shortcut.with("tactic", tactic).button(label).about(say!(
                language,
                "about-tactic",
                tactic
            ))
        })
    }

    /// Makes an entry for each usual award: to one character, or to the party.
    fn awards(self, who: Option<Id<Character>>) -> impl Iterator<Item = Button> {
        AWARDS.into_iter().map(move |amount| {
            let shortcut =
                who.into_iter().fold(Shortcut::to("xp award"), |it, who| it.naming("who", who));
            shortcut.with("amount", amount).button(say!(self.view.language, "button-award", amount))
        })
    }

    pub(super) fn manage(self, character: &Character) -> Card {
        let view = self.view;
        let (language, who) = (view.language, character.id());
        let mut card = Card::titled(character.name());
        self.add_state(&mut card, character);
        card.lines
            .extend(character.tactic().map(|tactic| Style::Faint.line(language.say(&tactic))));
        card.buttons = vec![
            view.page_button(PageKind::Menu.of(Some(who)), "button-play"),
            Shortcut::to("say").naming("as", who).button(say!(language, "button-speak")),
            view.sheet_button(who),
            view.page_button(PageKind::Effects.of(Some(who)), "button-effects"),
            self.back_button(None),
        ];
        let changes = |sign: i32, most: i32| {
            let amounts =
                WOUNDS.into_iter().filter(move |&it| it < most).chain((most > 0).then_some(most));
            amounts.map(move |amount| {
                let shortcut =
                    Shortcut::to("wounds").naming("target", who).with("change", sign * amount);
                shortcut.button(say!(
                    language,
                    "button-wounds",
                    change = Signed(sign * amount),
                    amount
                ))
            })
        };
        card.add_menu(say!(language, "menu-hurt"), changes(-1, character.wounds()));
        card.add_menu(
            say!(language, "menu-heal"),
            changes(1, character.sheet().profile.w - character.wounds()),
        );
        let uses = [FateUse::Spend, FateUse::Restore, FateUse::Grant].into_iter();
        let fate = uses
            .filter(|&it| view.campaign.check_fate(who, it).is_ok())
            .map(<&str>::from)
            .map(|word| {
                Shortcut::to(&format!("fate {word}"))
                    .naming("target", who)
                    .button(say!(language, &format!("button-fate-{word}")))
            });
        card.add_menu(say!(language, "menu-fate"), fate);
        if character.is_npc() {
            card.add_menu(say!(language, "menu-tactic"), self.tactics(Some(who)));
        } else {
            card.add_menu(say!(language, "menu-award"), self.awards(Some(who)));
        }
        card
    }

    pub(super) fn ask_test(self, index: u32) -> Card {
        let language = self.view.language;
        let mut card = Card::titled(say!(language, "panel-ask-test"));
        card.add(Style::Plain, say!(language, "panel-ask-test-how"));
        card.buttons.push(self.back_button(None));
        self.add_difficulties(&mut card, PageKind::AskTest.of(None), index);
        let entry = |subject: Subject| {
            let name = subject.name();
            let shortcut = Shortcut::to("ask test")
                .with("what", &name.en)
                .with("difficulty", difficulty(index));
            shortcut.button(name.get(language).to_owned())
        };
        let mut skills: Vec<_> = basic_skills(self.view.campaign).into_iter().map(entry).collect();
        skills.sort_by(|one, other| one.label.cmp(&other.label));
        card.add_menu(say!(language, "menu-skills"), skills);
        card.add_menu(say!(language, "menu-characteristics"), characteristics().map(entry));
        card
    }
}
