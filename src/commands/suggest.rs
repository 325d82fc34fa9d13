//! Autocomplete. It shows nobody more than a card would.

use super::{
    common::{AS, TARGET},
    context::{Context, HandlerError},
    exchange::{Halt, Snapshot},
    families::{
        ask, attack, campaign, career, creation, effect, experience, help, item, loot, npc,
        roll::AGAINST, rules, sheet, speech, whisper,
    },
    groups,
    names::{self, Named},
    opt::{OptKind, OptSpec, Reach, ReadAs, Source, Text},
    options::Options,
    place, zones,
};
use crate::{
    game::{Character, FOES, GameResult, PLAYERS, Viewer},
    text_input::{self, fold},
    ui::{
        request::{Input, Request, Suggestion},
        view::View,
    },
};

/// Discord's limits on suggestions, and on the length of one.
const MOST_SUGGESTIONS: usize = 25;
const LONGEST_SUGGESTION: usize = 100;

/// Suggests ways to go on with the option `focused` of a half-typed command. It halts only with `Needs`.
pub fn suggest(
    request: &Request,
    focused: &str,
    snapshot: Snapshot<'_>,
) -> Result<Vec<Suggestion>, Halt> {
    let Input::Command { path, options } = &request.input else { return Ok(Vec::new()) };
    let Ok(command) = super::find(path) else { return Ok(Vec::new()) };
    let here = place::seen_by_caller(request, snapshot.campaign);
    let snapshot = Snapshot { campaign: here.as_ref(), ..snapshot };
    let context = Context {
        options: Options::half_typed(command.options, options),
        ..Context::new(request, snapshot)
    };
    let option = command.options.iter().find(|option| option.name.en == focused);
    let Some(option @ &OptSpec { kind: OptKind::Name(source), .. }) = option else {
        return Ok(Vec::new());
    };
    let is_shut_out = command.is_guarded() && place::ensure_welcome(&context).is_err();
    if is_shut_out || command.gm_only && !context.is_gm() {
        return Ok(Vec::new());
    }
    let list = match candidates(&context, option, source) {
        Ok(list) => list,
        Err(HandlerError::Halt(halt)) => return Err(halt),
        Err(HandlerError::Refused(_)) => Vec::new(),
    };

    // In a list of names, only the last is being typed.
    let typed =
        context.options.given(option).and_then(|given| Text.read(given)).unwrap_or_default();
    let (done, last) = typed
        .rsplit_once(',')
        .filter(|_| {
            matches!(
                source,
                Source::Groups(_) | Source::Targets { .. } | Source::Listeners | Source::Scopes
            )
        })
        .unwrap_or(("", typed));
    let suggestions = text_input::rank(last, names::spellings(&list))
        .into_iter()
        .map(|index| list[index].name.get(context.language))
        .filter(|name| done.split(',').all(|listed| fold(listed) != fold(name)))
        .map(|name| if done.is_empty() { name.to_owned() } else { format!("{done}, {name}") })
        .filter(|value| (1..=LONGEST_SUGGESTION).contains(&value.encode_utf16().count()))
        .map(|value| Suggestion { label: value.clone(), value });
    Ok(suggestions.take(MOST_SUGGESTIONS).collect())
}

/// Keeps the names of a list, and drops the things.
fn names_of<T>(list: impl IntoIterator<Item = Named<T>>) -> Vec<Named<()>> {
    list.into_iter().map(|named| named.map(drop)).collect()
}

fn as_written(names: impl Iterator<Item = impl AsRef<str>>) -> Vec<Named<()>> {
    names.map(|name| Named::as_written((), name.as_ref())).collect()
}

fn candidates(
    context: &Context,
    option: &OptSpec,
    source: Source,
) -> Result<Vec<Named<()>>, HandlerError> {
    let campaign = || context.campaign();
    let view = || campaign().map(|campaign| context.view_of(campaign));
    let sheet_owner = || view().map(|view| sheet_owner(context, view, option));
    let reach_here = |reach| {
        if reach == Reach::Scene && place::is_gm_in_own_channel(context) {
            Reach::Campaign
        } else {
            reach
        }
    };
    Ok(match source {
        Source::Zones => zones::all(),
        Source::Campaigns => names_of(campaign::run_by_caller(context)?),
        Source::Topics => names_of(help::topics()),
        Source::Fields => names_of(sheet::fields()),
        Source::Own => {
            let View { campaign, viewer, .. } = view()?;
            let own = characters(view()?, Reach::Campaign)
                .filter(|it| campaign.may_play(viewer, it.id()));
            as_written(own.map(Character::name))
        }
        Source::Characters(reach) => {
            as_written(characters(view()?, reach_here(reach)).map(Character::name))
        }
        Source::Groups(reach) => {
            let each = as_written(characters(view()?, reach_here(reach)).map(Character::name));
            group_names(view()?, reach_here(reach)).into_iter().chain(each).collect()
        }
        Source::Targets { several } => {
            let reach = reach_here(Reach::Scene);
            let mut list =
                as_written(targets(context, view()?, reach, sheet_owner()?).map(Character::name));
            if several {
                list.extend(group_names(view()?, reach));
            }
            list
        }
        Source::Requests => names_of(ask::open_requests(campaign()?)),
        Source::Listeners => names_of(whisper::listeners(view()?)),
        Source::Players if context.is_gm() => names_of(names::players(campaign()?)),
        Source::Speakers if context.is_gm() => names_of(speech::speakers(context)?),
        Source::Players | Source::Speakers => Vec::new(),
        Source::Scenes => as_written(campaign()?.scenes.iter().map(|scene| &scene.name)),
        Source::Subjects => names_of(names::subjects(campaign()?, sheet_owner()?)),
        Source::Weapons => names_of(sheet_owner()?.into_iter().flat_map(names::weapons)),
        Source::Spells => names_of(sheet_owner()?.into_iter().flat_map(attack::spells)),
        Source::Effects => {
            let catalogue = campaign()?.catalogue();
            catalogue.effects().iter().map(|entry| Named::of_entry((), entry)).collect()
        }
        Source::ActiveEffects => {
            let named = context.options.get(TARGET).and_then(|name| {
                names::character(campaign().ok()?, Viewer::Gm, Reach::Campaign, name).ok()
            });
            let bearers = characters(view()?, reach_here(Reach::Scene));
            names_of(effect::held(bearers.filter(|it| named.is_none_or(|who| who == it.id()))))
        }
        Source::Scopes => names_of(effect::scopes(campaign()?)),
        Source::Advances => names_of(experience::advances(campaign()?, sheet_owner()?)),
        Source::Races => names_of(career::races(campaign()?)),
        Source::Careers => names_of(career::careers(campaign()?, sheet_owner()?)),
        Source::FirstCareers => names_of(creation::first_careers(campaign()?, &context.options)),
        Source::Things => names_of(sheet_owner()?.into_iter().flat_map(item::owned)),
        Source::Wares => names_of(item::wares(campaign()?, sheet_owner()?)),
        Source::Loot => names_of(loot::found(campaign()?)),
        Source::ExtendedTests => as_written(
            campaign()?.extended_tests_here().filter(|it| !it.is_over()).map(|it| &it.name),
        ),
        Source::Maps => as_written(campaign()?.boards.iter().map(|board| board.name())),
        Source::Foes => {
            let careers = names_of(career::careers(campaign()?, None));
            names_of(npc::templates(campaign()?)).into_iter().chain(careers).collect()
        }
        Source::Rules => names_of(rules::settable(campaign()?)),
        Source::RuleValues => rules::values(campaign()?, &context.options),
    })
}

/// Lists the names that stand for more than one character in reach.
fn group_names(view: View, reach: Reach) -> Vec<Named<()>> {
    let all = groups::all(view.campaign, view.viewer, reach).into_iter();
    names_of(all.filter(|group| group.thing.len() > 1))
}

/// Lists the characters in reach that the viewer has met: this scene's and fighters first, the dead last.
fn characters(view: View<'_>, reach: Reach) -> impl Iterator<Item = &Character> {
    let campaign = view.campaign;
    let in_reach =
        campaign.characters.iter().filter(|it| reach != Reach::Scene || campaign.is_here(it));
    let mut listed: Vec<_> = in_reach.filter(|it| view.has_met(it)).collect();
    listed.sort_by_key(|it| {
        (!campaign.is_here(it), it.is_dead_or_dying(), !campaign.is_fighting(it.id()))
    });
    listed.into_iter()
}

/// Like `characters`, as an attacker sees them: its usual foe, the other foes by distance, and then the rest.
fn targets<'a>(
    context: &Context,
    view: View<'a>,
    reach: Reach,
    attacker: Option<&Character>,
) -> impl Iterator<Item = &'a Character> + use<'a> {
    let campaign = view.campaign;
    let side =
        attacker.map_or(if context.is_gm() { FOES } else { PLAYERS }, |it| campaign.side_of(it));
    let attacker = attacker.map(Character::id);
    let usual = attacker.and_then(|who| campaign.usual_foe(who));
    let mut listed: Vec<_> = characters(view, reach).collect();
    listed.sort_by_cached_key(|it| {
        let distance = attacker.and_then(|who| campaign.distance(who, it.id()));
        let is_unlikely = (!campaign.is_here(it), !it.is_in_play(), Some(it.id()) == attacker);
        let is_apart = campaign.fight().is_some() && !campaign.is_fighting(it.id());
        let is_no_foe = (is_apart, campaign.side_of(it) == side, it.is_helpless());
        (is_unlikely, is_no_foe, Some(it.id()) != usual, distance.is_none(), distance)
    });
    listed.into_iter()
}

/// Finds the character whose skills, weapons or spells an option means, if the caller may see its sheet.
fn sheet_owner<'a>(context: &Context, view: View<'a>, option: &OptSpec) -> Option<&'a Character> {
    let campaign = view.campaign;
    let names_owner = if option.name == AGAINST.spec.name { TARGET } else { AS };
    let who: GameResult<_> = match context.options.get(names_owner) {
        Some(name) => names::character(campaign, view.viewer, Reach::Campaign, name),
        None => campaign.usual_character(campaign.member(&context.request.user.id)?.id),
    };
    campaign.characters.get(who.ok()?).filter(|character| view.sees_sheet_of(character))
}
