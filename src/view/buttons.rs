//! Offers as buttons and menus.

use super::{
    card::{Button, Card, Menu, Style, Weight},
    lens::{Lens, dotted},
    text::say,
};
use crate::{
    game::{
        CampaignId, Character, Id,
        hands::Wield,
        luck::Stake,
        offer::{Answer, Focus, Offer},
        order::Order,
    },
    rules::Action,
};

const ROWS: usize = 5;
const ROW: usize = 5;
const MOST_ENTRIES: usize = 25;

/// What a button's id says. It is `campaign:prompt:target:weapon:detail:key`, a released format.
#[derive(Debug, PartialEq, Eq)]
pub struct Address<'a> {
    pub campaign: CampaignId,
    pub prompt: u32,
    pub focus: Focus,
    pub detail: &'a str,
    pub key: &'a str,
}

impl<'a> Address<'a> {
    pub fn read(id: &'a str) -> Option<Self> {
        let [campaign, prompt, target, weapon, detail, key] = id.split(':').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let weapon = match weapon {
            "" => Wield::InHand,
            "u" => Wield::Unarmed,
            slot => Wield::Carried(slot.parse().ok()?),
        };
        let focus = Focus { target: target.parse().ok().map(Id::new), weapon };
        Some(Self {
            campaign: campaign.parse().ok()?,
            prompt: prompt.parse().ok()?,
            focus,
            detail,
            key,
        })
    }

    pub fn button(&self, label: String, weight: Weight) -> Button {
        Button { id: self.to_string(), key: self.key.to_owned(), label, weight }
    }
}

impl std::fmt::Display for Address<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let target = self.focus.target.map(|id| id.0.to_string()).unwrap_or_default();
        let weapon = match self.focus.weapon {
            Wield::InHand => String::new(),
            Wield::Unarmed => "u".to_owned(),
            Wield::Carried(slot) => slot.to_string(),
        };
        write!(
            f,
            "{}:{}:{target}:{weapon}:{}:{}",
            self.campaign, self.prompt, self.detail, self.key
        )
    }
}

fn key(answer: &Answer) -> &'static str {
    match answer {
        Answer::Luck => "luck",
        Answer::Defend(defence) => defence.map_or("take", Into::into),
        Answer::Survive => "survive",
        Answer::Die => "die",
        Answer::Confirm => "confirm",
        Answer::Cancel => "cancel",
        Answer::Save => "save",
        Answer::Correct => "correct",
        Answer::Roll => "roll",
        Answer::Help(_) => "help",
        Answer::RollTheRest => "rest",
        Answer::Work(_) => "work",
        Answer::Do(order) => match (order.technique, order.action) {
            (Some(technique), _) => technique.into(),
            _ if order.spell.is_some() => "spell",
            (_, Action::Standard) => "attack",
            (_, action) => action.into(),
        },
        Answer::ExtraAction => "extra",
        Answer::RunPlan => "plan",
        Answer::End => "end",
        Answer::Options => "options",
        Answer::Target => "target",
        Answer::Weapon => "weapon",
    }
}

impl Lens<'_> {
    fn name_of(self, who: Option<Id<Character>>) -> String {
        who.and_then(|id| self.table.characters.get(id))
            .filter(|character| self.reader.can_name(character))
            .map(Character::name)
            .unwrap_or_default()
    }

    pub fn button(self, offer: &Offer) -> Button {
        let character = offer.who.and_then(|id| self.table.characters.get(id));
        let detail = match &offer.answer {
            Answer::Help(Some(whom)) => Some(whom.0 as usize),
            Answer::Do(order) => order.spell.as_ref().and_then(|cast| {
                character?.sheet.spells.iter().position(|spell| *spell == cast.spell)
            }),
            _ => None,
        };
        let weight = match &offer.answer {
            Answer::Die | Answer::Confirm => Weight::Danger,
            Answer::Do(order) if order.action.is_attack() => Weight::Primary,
            Answer::Defend(Some(_))
            | Answer::Survive
            | Answer::Save
            | Answer::Roll
            | Answer::Work(_)
            | Answer::RunPlan => Weight::Primary,
            _ => Weight::Secondary,
        };
        let detail = detail.map(|detail| detail.to_string()).unwrap_or_default();
        let address = Address {
            campaign: self.table.id,
            prompt: offer.prompt,
            focus: offer.focus,
            detail: &detail,
            key: key(&offer.answer),
        };
        address.button(self.label(offer, character), weight)
    }

    fn label(self, offer: &Offer, character: Option<&Character>) -> String {
        let (language, name) = (self.language, self.name_of(offer.who));
        let plain = || say!(language, &format!("button-{}", key(&offer.answer)));
        let prompt = self.table.prompts.get(Id::new(offer.prompt));
        match &offer.answer {
            Answer::Luck => {
                let what =
                    prompt.and_then(|prompt| prompt.retry()).map(|retry| match &retry.stake {
                        Stake::Defence { defence, tried: false, .. } => {
                            say!(language, "button-extra-defence", defence = defence)
                        }
                        Stake::Defence { defence, .. } => language.term("defence", defence),
                        Stake::Attack(_) => say!(language, "button-attack-again"),
                        _ => retry.target.subject.name().get(language).to_owned(),
                    });
                dotted([plain(), name].into_iter().chain(what))
            }
            Answer::Defend(_) if self.table.waiting_blows().count() > 1 => {
                let blow = prompt.and_then(|prompt| prompt.blow());
                dotted(
                    [plain(), name].into_iter().chain(
                        blow.and_then(|blow| blow.damage)
                            .map(|damage| say!(language, "working-damage", dice = damage)),
                    ),
                )
            }
            Answer::Help(whom) => dotted([plain(), self.name_of(*whom)]),
            Answer::Work(task) => dotted(
                [plain()]
                    .into_iter()
                    .chain(self.table.tasks.get(*task).map(|task| task.name.clone())),
            ),
            Answer::Do(order) => self.order(character, order),
            Answer::Target => self.name_of(offer.focus.target),
            Answer::Weapon => self.weapon(character, offer.focus.weapon),
            Answer::Survive | Answer::Options | Answer::ExtraAction => dotted([plain(), name]),
            _ => plain(),
        }
    }

    fn weapon(self, character: Option<&Character>, wield: Wield) -> String {
        character
            .and_then(|character| character.grip(wield).ok())
            .map(|grip| grip.weapon.name().get(self.language).to_owned())
            .unwrap_or_default()
    }

    /// `Ataque de carga → Ogro`.
    pub fn order(self, character: Option<&Character>, order: &Order) -> String {
        let what = match (&order.spell, order.technique) {
            (Some(incantation), _) => incantation.spell.name.clone(),
            (_, Some(technique)) => self.language.term("technique", &technique),
            _ if order.action == Action::Equip && order.weapon != Wield::InHand => dotted([
                self.language.term("action", &order.action),
                self.weapon(character, order.weapon),
            ]),
            _ => self.language.term("action", &order.action),
        };
        match order.to.map_or_else(|| self.name_of(order.target), |square| square.to_string()) {
            aim if aim.is_empty() => what,
            aim => format!("{what} → {aim}"),
        }
    }

    /// The buttons of a prompt or a task. Whom to help is asked afterwards, in private.
    pub fn prompt_buttons(self, number: u32) -> Vec<Button> {
        let offers = self.table.offers(number, Focus::default());
        offers
            .iter()
            .filter(|offer| !matches!(offer.answer, Answer::Help(Some(_))))
            .map(|offer| self.button(offer))
            .collect()
    }

    /// One button that opens a fighter's options for whoever plays it.
    fn opener(self, who: Id<Character>) -> Option<Button> {
        let focus = self.table.usual_focus(self.table.fighter(who).ok()?);
        Some(self.button(&Offer {
            prompt: self.table.button_of(who)?,
            who: Some(who),
            focus,
            answer: Answer::Options,
        }))
    }

    /// All that a fighter can do now: the likeliest as buttons, the rest in menus.
    pub fn add_turn(self, card: &mut Card, who: Id<Character>, focus: Option<Focus>) {
        let (Ok(fighter), Some(number), Some(character)) =
            (self.table.fighter(who), self.table.button_of(who), self.table.characters.get(who))
        else {
            return;
        };
        let focus = focus.unwrap_or_else(|| self.table.usual_focus(fighter));
        let offers = self.table.offers(number, focus);
        let pick = |wanted: &str| {
            offers.iter().find(|offer| key(&offer.answer) == wanted).map(|offer| self.button(offer))
        };
        if !self.reader.sees_sheet(character.npc) {
            // An NPC's options would give its sheet away.
            card.buttons.extend(
                pick("attack")
                    .filter(|_| self.reader.can_name(character))
                    .into_iter()
                    .chain(pick("options"))
                    .chain(pick("end")),
            );
            return;
        }
        let is_far =
            focus.target.is_some_and(|target| self.table.are_adjacent(who, target) == Some(false));
        let likeliest = [
            "plan",
            "stand",
            "escape",
            "attack",
            if is_far { "charge" } else { "swift" },
            if is_far { "move" } else { "all-out" },
            "guard",
            "aim",
        ];
        let buttons: Vec<_> =
            likeliest.into_iter().filter_map(pick).take(ROW - 1).chain(pick("end")).collect();
        let menu = |label: String, belongs: &dyn Fn(&Answer) -> bool| {
            let entries = offers
                .iter()
                .filter(|offer| belongs(&offer.answer))
                .map(|offer| self.button(offer));
            Menu {
                label,
                entries: entries
                    .filter(|entry| !buttons.contains(entry))
                    .take(MOST_ENTRIES)
                    .collect(),
            }
        };
        let (target, weapon) = (
            focus.target.map_or("—".to_owned(), |_| self.name_of(focus.target)),
            self.weapon(Some(character), focus.weapon),
        );
        let menus = [
            (
                1,
                menu(say!(self.language, "menu-actions"), &|answer| {
                    matches!(answer, Answer::Do(_) | Answer::ExtraAction)
                }),
            ),
            (
                if focus.target.is_some() { 2 } else { 1 },
                menu(say!(self.language, "menu-target", name = target), &|answer| {
                    *answer == Answer::Target
                }),
            ),
            (
                2,
                menu(say!(self.language, "menu-weapon", name = weapon), &|answer| {
                    *answer == Answer::Weapon
                }),
            ),
        ];
        card.menus.extend(
            menus
                .into_iter()
                .filter(|(least, menu)| menu.entries.len() >= *least)
                .map(|(_, menu)| menu),
        );
        card.buttons.extend(buttons);
    }

    /// One turn is offered in full; of several, each gets a button that opens it.
    pub fn add_turns(self, card: &mut Card, fighters: impl IntoIterator<Item = Id<Character>>) {
        let (up, kept): (Vec<_>, Vec<_>) =
            fighters.into_iter().partition(|&who| self.table.turn_of(who).is_some());
        card.buttons.extend(kept.into_iter().filter_map(|who| self.opener(who)));
        match up[..] {
            [who] => self.add_turn(card, who, None),
            _ => card.buttons.extend(up.into_iter().filter_map(|who| self.opener(who))),
        }
        self.fit(card);
    }

    /// The buttons of all that is open for the characters that pass the test; `None` stands for anybody's.
    pub fn open_controls(self, is_wanted: impl Fn(Option<Id<Character>>) -> bool) -> Card {
        let prompts = self.table.prompts.iter().filter(|prompt| {
            !prompt.is_aside() && self.reader.sees(prompt.secrecy()) && is_wanted(prompt.concerns())
        });
        let mut card = Card {
            buttons: prompts.flat_map(|prompt| self.prompt_buttons(prompt.id.0)).collect(),
            ..Card::default()
        };
        self.add_turns(
            &mut card,
            self.table.fighters().map(|fighter| fighter.id).filter(|&who| is_wanted(Some(who))),
        );
        card
    }

    /// Folds the buttons that a message has no room for into a menu.
    pub fn fit(self, card: &mut Card) {
        if card.menus.len() + card.buttons.len().div_ceil(ROW) <= ROWS {
            return;
        }
        let room = ROWS.saturating_sub(card.menus.len() + 1) * ROW;
        let mut entries: Vec<_> = card.buttons.drain(..card.buttons.len() - room).collect();
        if entries.len() > MOST_ENTRIES {
            entries.truncate(MOST_ENTRIES);
            card.add(Style::Faint, say!(self.language, "more-in-pending"));
        }
        card.menus.push(Menu { label: say!(self.language, "menu-more"), entries });
    }
}
