//! The card on which a player makes a character, a step at a time.

use super::Panel;
use crate::{
    game::{CreationChoice, Id, Prompt},
    rules::{
        Advance, Catalogue, Gender, Sheet, Stat, advance,
        creation::{CAREER_ROLLS, Grant, MERCY, NewCharacter, Pick, Step},
        house::FirstCareer,
        lesson::LessonReader,
    },
    sheet::{self, Field},
    text_input::slug,
    ui::{
        card::{Button, Card, MOST_ENTRIES, MOST_ROWS, Menu, Style, Weight},
        route::{Destination, Route},
        screens::{
            career::{about, outline},
            sheet_lines::profile,
        },
        texts::say,
        view::dotted,
    },
};

/// One row is left for the buttons.
const MENUS_A_PAGE: usize = MOST_ROWS - 1;
/// With more races than this, they go in a menu.
const MOST_RACE_BUTTONS: usize = 4;

struct Creation<'a> {
    panel: Panel<'a>,
    catalogue: &'a Catalogue,
    prompt: Id<Prompt>,
    new: &'a NewCharacter,
    /// As far as it has got, in the viewer's language.
    sheet: Sheet,
    picks: Vec<Pick>,
}

impl Panel<'_> {
    pub(super) fn creation(self) -> Card {
        let (campaign, language) = (self.view.campaign, self.view.language);
        let Some((prompt, new)) = campaign.new_character_of(self.member) else {
            return Card::default();
        };
        let catalogue = &campaign.catalogue();
        let (sheet, picks) = new.so_far(catalogue, language).unwrap_or_default();
        let creation = Creation { panel: self, catalogue, prompt, new, sheet, picks };
        match new.step_in(catalogue) {
            Step::Race => creation.race(),
            Step::Mercy => creation.mercy(),
            Step::Career => creation.career(),
            Step::Picks(page) => creation.picks(page),
            Step::Review => creation.review(),
        }
    }
}

impl Creation<'_> {
    fn entry(&self, choice: CreationChoice, label: String) -> Button {
        let to = Destination::Creation(self.prompt, choice);
        Route { campaign: self.panel.view.campaign.id, to }.button(label, Weight::Secondary)
    }

    fn go(&self, step: Step, key: &str) -> Button {
        self.entry(CreationChoice::Go(step), say!(self.panel.view.language, key))
    }

    /// Starts a step's card with who the character is so far.
    fn card(&self, title: String) -> Card {
        let Sheet { name, race, career, .. } = &self.sheet;
        let mut card = Card::titled(title);
        card.add(Style::Strong, dotted([name.clone(), race.clone(), career.clone()]));
        card
    }

    fn race(&self) -> Card {
        let language = self.panel.view.language;
        let has_rolled = self.new.race(self.catalogue).is_some();
        let mut card = Card::titled(say!(language, "new-race", has_rolled));
        card.add(Style::Plain, say!(language, "new-race-how", has_rolled));
        let asked = self.new.career(self.catalogue).filter(|_| self.new.attempts == 0);
        let mut entries = Vec::new();
        for (place, race) in (0..).zip(self.catalogue.races().iter()) {
            if asked.is_some_and(|career| !career.is_open_to(race, self.catalogue)) {
                continue;
            }
            let (name, key) = (race.name.get(language), format!("about-race-{}", race.key));
            if self.catalogue.pack().races.get(&race.key).is_none() {
                card.add(Style::Faint, format!("{name}: {}", say!(language, &key)));
            }
            let entry = self.entry(CreationChoice::Race(place), name.to_owned());
            entries.push(entry.keyed(format!("race-{}", slug(&race.key))).primary());
        }
        card.buttons
            .extend(has_rolled.then(|| self.go(self.new.step_after_race(), "button-keep-rolls")));
        if entries.len() <= MOST_RACE_BUTTONS {
            card.buttons.splice(..0, entries);
        } else {
            card.add_menus(|_| say!(language, "menu-races"), &entries);
        }
        card
    }

    /// Shows the profile before any career, with any talents that were rolled.
    fn add_rolls(&self, card: &mut Card) {
        let language = self.panel.view.language;
        card.lines.extend(profile(&self.new.as_rolled(self.new.mercy, self.catalogue), language));
        let rolled = self.new.rolls.iter().flat_map(|rolls| &rolls.talents);
        let names: Vec<_> = rolled
            .filter_map(|key| self.catalogue.talents().find(key))
            .map(|it| &it.name)
            .collect();
        if !names.is_empty() {
            card.add(Style::Faint, say!(language, "new-random-talents", names));
        }
    }

    fn mercy(&self) -> Card {
        let language = self.panel.view.language;
        let mut card = self.card(say!(language, "new-mercy"));
        self.add_rolls(&mut card);
        card.add(Style::Plain, say!(language, "new-mercy-how", sum = MERCY));
        let sheet = self.new.as_rolled(None, self.catalogue);
        let low = self.new.rolls.as_ref().map(|rolls| rolls.below_mercy()).unwrap_or_default();
        let entries: Vec<_> = low
            .into_iter()
            .map(|(it, gain)| {
                let now = sheet.profile.get(Stat::Main(it));
                let label = format!("{} {now} → {}", it.name().get(language), now + gain);
                self.entry(CreationChoice::Mercy(Some(it)), label)
                    .keyed(format!("mercy-{}", it.key()))
            })
            .collect();
        card.buttons.extend(entries.first().cloned().map(Button::primary));
        card.buttons
            .push(self.entry(CreationChoice::Mercy(None), say!(language, "button-no-mercy")));
        card.buttons.push(self.go(Step::Race, "button-start-again"));
        card.add_menu(say!(language, "menu-mercy"), entries.into_iter().skip(1));
        card
    }

    fn career(&self) -> Card {
        let (view, new, catalogue) = (self.panel.view, self.new, self.catalogue);
        let language = view.language;
        let (taken, rolled) = (new.career(catalogue), new.careers_rolled(catalogue));
        let may_choose = view.campaign.rules().first_career == FirstCareer::Chosen;
        let mut card = self.card(say!(language, "new-career"));
        self.add_rolls(&mut card);
        match taken {
            Some(career) => {
                card.lines.extend(outline(career, catalogue, language));
                let label = say!(language, "button-take-career", name = career.name);
                card.buttons.push(self.entry(CreationChoice::Go(self.page(0)), label).primary());
            }
            None => card.add(Style::Plain, say!(language, "new-career-how", may_choose)),
        }
        let choice = |place| self.entry(CreationChoice::Career(place), String::new());
        for (place, career) in (0..).zip(catalogue.careers().iter()) {
            if rolled.iter().any(|it| it.key == career.key)
                && taken.is_none_or(|it| it.key != career.key)
            {
                let label = say!(language, "button-other-roll", name = career.name);
                card.buttons.push(Button { label, ..choice(place) });
            }
        }
        if rolled.len() < CAREER_ROLLS {
            let label = say!(language, "button-roll-career", again = !rolled.is_empty());
            let roll = self.entry(CreationChoice::RollCareer, label);
            card.buttons.push(if taken.is_none() { roll.primary() } else { roll });
        }
        if new.step_after_race() == Step::Mercy {
            card.buttons.push(self.go(Step::Mercy, "button-back"));
        }
        card.buttons.push(self.go(Step::Race, "button-start-again"));
        if let Some(race) = new.race(catalogue).filter(|_| may_choose) {
            self.panel.add_careers(&mut card, |place, career| {
                let is_open = !career.facts.advanced && career.is_open_to(race, catalogue);
                let is_shown = rolled.iter().any(|it| it.key == career.key);
                (is_open && !is_shown)
                    .then(|| choice(place).keyed(format!("career-{}", slug(&career.key))))
            });
        }
        card
    }

    /// Makes a menu for each pick that has a choice, or several if it has many options.
    fn pick_menus(&self) -> Vec<Menu> {
        let language = self.panel.view.language;
        let open = self.picks.iter().filter(|pick| pick.options.len() > 1);
        let menus = open.flat_map(|pick| {
            let options =
                pick.options.iter().map(|(option, grant)| self.option(pick, *option, grant));
            let entries: Vec<_> = options.collect();
            let name = self.name_of(pick, &pick.taken);
            let label = say!(language, "menu-pick", name, others = entries.len() - 1);
            let chunks = entries.chunks(MOST_ENTRIES).enumerate().map(|(nth, chunk)| Menu {
                label: if nth == 0 { label.clone() } else { say!(language, "menu-pick-more") },
                entries: chunk.to_vec(),
            });
            chunks.collect::<Vec<_>>()
        });
        menus.collect()
    }

    fn option(&self, pick: &Pick, option: u32, grant: &Grant) -> Button {
        let (view, language) = (self.panel.view, self.panel.view.language);
        let name = grant.name(self.catalogue);
        let mut notes = Vec::new();
        match grant {
            Grant::Advance(advance) => {
                notes.push(match advance.raises(&self.sheet) {
                    Some(stat) => format!("{} +{}", stat.name().get(language), stat.step()),
                    None => about(advance, &self.sheet, view),
                });
                let is_held = *grant != pick.taken && advance.level(&self.sheet).is_some();
                notes.extend(
                    (is_held && matches!(advance, Advance::Skill(_)))
                        .then(|| say!(language, "pick-held")),
                );
            }
            Grant::Outfit(_) if grant.needs_training(&self.sheet) => {
                notes.push(say!(language, "untrained-weapon"))
            }
            Grant::Outfit(_) => {}
        }
        let mark = if *grant == pick.taken { "✓ " } else { "" };
        let entry = self.entry(
            CreationChoice::Pick { place: pick.place, option },
            format!("{mark}{}", self.name_of(pick, grant)),
        );
        entry.keyed(format!("pick-{}", slug(&name.en))).about(dotted(notes))
    }

    /// Names an option, after its god if it is one among the gods.
    fn name_of(&self, pick: &Pick, grant: &Grant) -> String {
        let language = self.panel.view.language;
        let name = grant.name(self.catalogue).get(language).to_owned();
        let mut gods =
            LessonReader { catalogue: self.catalogue, language }.gods().filter(|_| pick.is_cult);
        match gods.find(|(_, learnt)| matches!(grant, Grant::Advance(it) if it == learnt)) {
            Some((god, _)) => say!(language, "god-teaches", god, name),
            None => name,
        }
    }

    fn pages(&self) -> u32 {
        self.pick_menus().len().div_ceil(MENUS_A_PAGE) as u32
    }

    /// Returns the step for a page of picks, which past the last is the review.
    fn page(&self, page: u32) -> Step {
        if page < self.pages() { Step::Picks(page) } else { Step::Review }
    }

    /// Returns the step before a page of picks, or before the review.
    fn before(page: u32) -> Step {
        page.checked_sub(1).map_or(Step::Career, Step::Picks)
    }

    fn add_sheet(&self, card: &mut Card) {
        let language = self.panel.view.language;
        card.lines.extend(profile(&self.sheet, language));
        for field in [Field::Skills, Field::Talents] {
            card.add(Style::Strong, field.name().get(language));
            card.add(Style::Plain, sheet::written(&self.sheet, field, language).join(", "));
        }
        let outfits =
            self.picks.iter().map(|pick| &pick.taken).filter(|it| matches!(it, Grant::Outfit(_)));
        let names: Vec<_> = outfits.map(|outfit| outfit.name(self.catalogue)).collect();
        card.add(Style::Faint, say!(language, "new-trappings", names));
    }

    fn picks(&self, page: u32) -> Card {
        let (language, pages) = (self.panel.view.language, self.pages());
        if page >= pages {
            return self.review();
        }
        let mut card = self.card(say!(language, "new-picks", page = page + 1, pages));
        card.lines.extend(profile(&self.sheet, language));
        card.add(Style::Plain, say!(language, "new-picks-how"));
        card.buttons.push(self.go(self.page(page + 1), "button-next").primary());
        card.buttons.extend((page + 1 < pages).then(|| self.go(Step::Review, "button-skip-picks")));
        card.buttons.push(self.go(Self::before(page), "button-back"));
        card.menus = self
            .pick_menus()
            .into_iter()
            .skip(page as usize * MENUS_A_PAGE)
            .take(MENUS_A_PAGE)
            .collect();
        card
    }

    fn review(&self) -> Card {
        let (language, new) = (self.panel.view.language, self.new);
        let mut card = self.card(say!(language, "new-review"));
        self.add_sheet(&mut card);
        let is_named = !new.name.is_empty();
        card.buttons.push(
            self.entry(CreationChoice::Finish, say!(language, "button-finish", is_named)).primary(),
        );
        card.buttons.extend(
            is_named.then(|| self.entry(CreationChoice::Name, say!(language, "button-rename"))),
        );
        card.buttons.push(self.go(Self::before(self.pages()), "button-back"));
        card.buttons.push(self.go(Step::Race, "button-start-again"));

        let advance = |stat: Option<Stat>| match stat {
            Some(stat) => Advance::Stat(stat).name().get(language).to_owned(),
            None => say!(language, "keep-free-advance", cost = advance::COST),
        };
        let scheme =
            new.career(self.catalogue).into_iter().flat_map(|it| it.facts.scheme.positive());
        let entries = scheme.map(|(stat, _)| Some(stat)).chain([None]).map(|stat| {
            let key =
                format!("advance-{}", stat.map_or("none".to_owned(), |it| slug(it.short().en)));
            self.entry(CreationChoice::Advance(stat), advance(stat)).keyed(key)
        });
        let taken = new.advance.filter(|_| self.sheet.experience.is_none());
        card.add_menu(say!(language, "menu-free-advance", name = advance(taken)), entries);

        let gender = |it: Option<Gender>| {
            it.map_or(say!(language, "no-gender"), |it| it.name().get(language).to_owned())
        };
        let genders = [Some(Gender::Feminine), Some(Gender::Masculine), None].map(|it| {
            let key = format!("gender-{}", it.map_or("none", |it| it.name().en));
            self.entry(CreationChoice::Gender(it), gender(it)).keyed(key)
        });
        card.add_menu(say!(language, "menu-gender", name = gender(new.gender)), genders);
        card
    }
}
