//! A character's page outside a fight: its best skills, its sheet, Luck and Fate.

use std::cmp::Reverse;

use strum::VariantArray;

use super::Panel;
use crate::{
    game::{
        Awaited, Campaign, Character, DefenceOrder, Enforcement, FateUse, SpellOrder, TestRequest,
        Viewer, Wait,
    },
    rules::{Characteristic, Reason, Subject},
    text_input::distinct,
    ui::{
        card::{Button, Card, Style},
        route::{Page, PageKind},
        shortcut::Shortcut,
        texts::{Signed, say},
        view::dotted,
    },
};

/// The steps of difficulty, with the usual one first. A page's index is a place in this list.
const DIFFICULTIES: [i32; 7] = [0, 30, 20, 10, -10, -20, -30];

pub(super) fn difficulty(index: u32) -> i32 {
    DIFFICULTIES.get(index as usize).copied().unwrap_or(0)
}

pub(super) fn characteristics() -> impl Iterator<Item = Subject> {
    Characteristic::VARIANTS.iter().copied().map(Subject::Characteristic)
}

pub(super) fn basic_skills(campaign: &Campaign) -> Vec<Subject> {
    let (catalogue, language) = (campaign.catalogue(), campaign.settings.language);
    let basic = catalogue.skills().iter().filter(|skill| skill.facts.basic);
    basic.map(|skill| Subject::skill(catalogue.skills().sheet_key(skill, language))).collect()
}

impl Panel<'_> {
    pub(super) fn character(self, character: &Character, index: u32) -> Card {
        let view = self.view;
        let (campaign, language, who) = (view.campaign, view.language, character.id());
        let mut card = Card::titled(dotted([character.name(), view.day(campaign.day())]));
        self.add_state(&mut card, character);
        self.add_prompts(&mut card, character);
        for test in campaign.extended_tests_here().filter(|_| self.own_characters().len() == 1) {
            card.buttons.extend(view.prompt_buttons(test.button));
        }
        card.buttons.push(view.sheet_button(who));
        card.buttons.push(view.page_button(PageKind::Things.of(Some(who)), "button-things"));
        card.buttons.push(self.career_button(character));
        if campaign.check_fate(who, FateUse::Heal).is_ok() {
            card.buttons.push(
                Shortcut::to("fate heal")
                    .naming("as", who)
                    .button(say!(language, "button-fate-heal")),
            );
        }
        card.buttons.push(Shortcut::to("log").button(say!(language, "button-log")));
        card.buttons.push(self.posts_button());
        self.add_tests(&mut card, character, difficulty(index));
        self.add_difficulties(&mut card, PageKind::More.of(Some(who)), index);
        if campaign.is_fighting(who) {
            self.add_fight_settings(&mut card, character);
            card.buttons.push(self.back_button(Some(who)));
        } else {
            card.map = view.map(&[]);
            // The button that answers a request opens the same box.
            if view.post_button().is_none() || view.viewer == Viewer::Gm {
                card.buttons
                    .insert(0, view.page_button(PageKind::Narrate.of(Some(who)), "button-narrate"));
            }
        }
        if view.viewer == Viewer::Gm {
            card.buttons.push(view.page_button(PageKind::Menu.of(None), "button-gm"));
        }
        let others = self.own_characters().into_iter().filter(|other| other.id() != who);
        card.add_menu(
            say!(language, "menu-characters"),
            others.map(|it| view.page_entry(PageKind::Menu.of(Some(it.id())), it.name())),
        );
        if !character.is_in_play() && card.menus.len() < 3 && view.viewer != Viewer::Gm {
            view.add_ways_to_join(&mut card);
        }
        if !campaign.is_fighting(who) && character.can_use_magic() && character.can_act() {
            card.add_menu(say!(language, "menu-cast"), self.spells(character));
            if !card.has_room() {
                card.menus.pop();
            }
        }
        card
    }

    /// Makes an entry for each of a sheet's spells that needs no foe. One that heals has one for each who is hurt.
    fn spells(self, caster: &Character) -> Vec<Button> {
        let (campaign, language) = (self.view.campaign, self.view.language);
        let mut entries = Vec::new();
        for spell in caster.sheet().spells.iter().map(SpellOrder::of) {
            let (name, facts) = (spell.name(caster), spell.facts(caster));
            let cast = || Shortcut::to("cast").naming("as", caster.id()).with("spell", &name.en);
            if facts.heals.is_some() && !facts.on_caster {
                let hurt = campaign.party().filter(|it| it.is_hurt() && it.is_in_play());
                entries.extend(hurt.map(|it| {
                    cast().naming("target", it.id()).button(format!(
                        "{} → {}",
                        name.get(language),
                        it.name()
                    ))
                }));
            } else if !facts.is_harmful() {
                entries.push(cast().button(name.get(language).to_owned()));
            }
        }
        entries
    }

    pub(super) fn add_state(self, card: &mut Card, character: &Character) {
        let [_, means] = self.view.summary(character);
        card.add(Style::Plain, dotted(self.view.status(character)));
        card.lines.push(means);
        card.lines.extend(
            self.view.effects_in_full(character).into_iter().map(|it| Style::Faint.line(it)),
        );
    }

    /// Adds the buttons of what is open for a character: a defence, Fate, Luck, or a test or a post asked of it.
    pub(super) fn add_prompts(self, card: &mut Card, character: &Character) {
        let (view, who) = (self.view, character.id());
        let is_for_posts = |wait: &Wait| matches!(wait.kind, Awaited::Post | Awaited::Story);
        card.lines.extend(view.known_waits().filter(is_for_posts).map(|wait| view.wait(wait)));
        card.buttons.extend(view.post_button().filter(|_| view.viewer != Viewer::Gm));
        for prompt in view
            .campaign
            .prompts_here()
            .filter(|it| view.viewer.sees(&view.campaign.secrecy_of(it)))
        {
            let buttons = view.prompt_buttons(prompt.id.0).into_iter();
            if prompt.concerns() == Some(who) {
                // Plans leave old offers of Luck open. Of those that read alike, the newest is meant.
                for button in buttons {
                    card.buttons.retain(|old| old.key != "luck" || old.label != button.label);
                    card.buttons.push(button);
                }
            } else if let Some(test) =
                prompt.group_test().filter(|it| it.awaited().any(|it| it == who))
            {
                let skill = test.request.name().get(view.language).to_owned();
                let named = |roll: Button| Button {
                    label: dotted([roll.label.clone(), skill.clone()]),
                    ..roll
                };
                card.buttons.extend(buttons.take(1).map(named));
            }
        }
    }

    /// Adds a menu of its own skills, best first, then the characteristics, then the basic skills.
    fn add_tests(self, card: &mut Card, character: &Character, difficulty: i32) {
        let (view, who) = (self.view, character.id());
        let chance = |subject: Subject| {
            let request = TestRequest { difficulty, ..TestRequest::of(subject) };
            Some((
                view.campaign.target_number(who, &request, Enforcement::Strict).ok()?.value(),
                request.subject,
            ))
        };
        let best_first = |subjects: Vec<Subject>| {
            let mut rated: Vec<_> = subjects.into_iter().filter_map(chance).collect();
            rated.sort_by_key(|(number, _)| Reverse(*number));
            rated
        };
        let own = character.sheet().skills.iter().map(|skill| Subject::Skill(skill.id.clone()));
        let lists = [own.collect(), characteristics().collect(), basic_skills(view.campaign)];
        let entries = distinct(lists.into_iter().flat_map(best_first)).into_iter().map(
            |(number, subject)| {
                let name = subject.name();
                let shortcut = Shortcut::to("test")
                    .naming("as", who)
                    .with("what", &name.en)
                    .with("difficulty", difficulty);
                shortcut.button(format!("{} · {number}", name.get(view.language)))
            },
        );
        card.add_menu(say!(view.language, "menu-tests"), entries);
    }

    /// Adds the menu that draws a page again with another difficulty.
    pub(super) fn add_difficulties(self, card: &mut Card, page: Page, chosen: u32) {
        let language = self.view.language;
        let name =
            |step| format!("{} ({})", language.say(&Reason::Difficulty { step }), Signed(step));
        let mut steps: Vec<_> = (0..).zip(DIFFICULTIES).collect();
        steps.sort_by_key(|&(_, step)| Reverse(step));
        let entries = steps
            .into_iter()
            .map(|(index, step)| self.view.page_entry(Page { index, ..page }, name(step)));
        card.add_menu(say!(language, "menu-difficulty", name = name(difficulty(chosen))), entries);
    }

    /// Adds a menu of the other uses of Luck, and of the standing orders for defence.
    fn add_fight_settings(self, card: &mut Card, character: &Character) {
        let (language, who) = (self.view.language, character.id());
        let uses = ["initiative", "reaction"]
            .into_iter()
            .filter(|_| self.view.campaign.luck_of(character) > 0);
        let luck = uses.map(|it| {
            Shortcut::to(&format!("luck {it}"))
                .naming("as", who)
                .button(say!(language, &format!("button-luck-{it}")))
        });
        let orders = DefenceOrder::VARIANTS
            .iter()
            .filter(|&&order| order != character.defence_order())
            .map(|order| {
                let shortcut =
                    Shortcut::to("defence").naming("as", who).with("order", <&str>::from(order));
                shortcut.button(say!(language, "standing-order", order))
            });
        card.add_menu(
            say!(language, "menu-luck-and-defence", order = character.defence_order()),
            luck.chain(orders),
        );
    }
}
