//! Moving on the map, the free attacks that this draws, and being pushed.

use super::{
    attack,
    reach::{self, PUSH},
};
use crate::{
    game::{
        Campaign, Character, EventKind, GameResult, Id, Play, character::recover,
        checks::opposed::Move,
    },
    rules::{
        Action, Condition,
        grid::{Path, Square},
    },
};

/// Moves a character for an action. Returns false if the free attacks that it drew stopped it.
///
/// With no path, it moves as the GM says. Either way it lets go of its captives and leaves its cover.
pub fn travel(
    play: &mut Play,
    who: Id<Character>,
    action: Action,
    path: Option<&Path>,
) -> GameResult<bool> {
    release_captives(play, who)?;
    play.character_mut(who)?.leave_cover();
    let Some(path) = path else { return Ok(true) };
    if action != Action::Disengage {
        for foe in free_attackers(&play.campaign, play.campaign.character(who)?, path.end()) {
            attack::free_attack(play, foe, who)?;
            let mover = play.character(who)?;
            if !mover.can_defend() || mover.is(Condition::Prone) {
                return Ok(false);
            }
        }
    }
    move_token(play, who, path).map(|_| true)
}

/// Lists the foes who get a free attack when a character walks away from them to `end`.
fn free_attackers(campaign: &Campaign, mover: &Character, end: Square) -> Vec<Id<Character>> {
    if !campaign.is_fighting(mover.id()) || mover.is_hidden() {
        return Vec::new();
    }
    let is_left_behind = |foe| campaign.square_of(foe).is_some_and(|at| !campaign.reaches(at, end));
    let is_ready = |foe| campaign.is_fighting(foe) && !campaign.is_surprised(foe);
    let foes = campaign.engaged_with(mover).filter(|foe| foe.can_act()).map(Character::id);
    foes.filter(|&foe| is_left_behind(foe) && is_ready(foe)).collect()
}

/// Ends the grapples in which a character holds somebody.
pub fn release_captives(play: &mut Play, holder: Id<Character>) -> GameResult {
    for captive in play.campaign.characters.ids(|it| it.holders().any(|other| other == holder)) {
        recover(play, captive, |captive| captive.end_holds(|other| other == holder))?;
    }
    Ok(())
}

fn move_token(play: &mut Play, who: Id<Character>, path: &Path) -> GameResult<Move> {
    let from = play.campaign.locate(who)?;
    let is_hidden = play.campaign.is_hidden(who);
    let board = play.campaign.board_mut()?;
    board.put(who, path.end())?;
    if !is_hidden {
        board.leave_trail(path);
    }
    play.tell(who, EventKind::Moved { from, to: path.end(), distance: path.length });
    Ok(Move { who, from, to: path.end() })
}

/// Puts a token back where a push took it from, unless it has moved since or that square is taken.
pub fn take_back(play: &mut Play, Move { who, from, to }: Move) -> GameResult {
    let campaign = &play.campaign;
    if campaign.square_of(who) != Some(to) || campaign.ensure_room(who, from).is_err() {
        return Ok(());
    }
    let path = Path { squares: vec![to, from], length: to.distance(from) };
    move_token(play, who, &path).map(drop)
}

/// Pushes a foe to a square, or else straight back as far as there is room. Returns who moved.
pub fn push(
    play: &mut Play,
    who: Id<Character>,
    foe: Id<Character>,
    to: Option<Square>,
    follow: bool,
) -> GameResult<Vec<Move>> {
    let (Some(own), Some(from)) = (play.campaign.square_of(who), play.campaign.square_of(foe))
    else {
        play.tell_aimed(who, Some(foe), EventKind::Pushed);
        return Ok(Vec::new());
    };
    let pushed = play.character(foe)?;
    let (across, down) = ((from.column - own.column).signum(), (from.row - own.row).signum());
    let straight_back = [2, 1].map(|steps| from.shifted(across * steps, down * steps));
    let room = reach::free_squares_within(&play.campaign, &pushed, PUSH);
    let Some(to) = to.into_iter().chain(straight_back).find(|at| room.contains(at)) else {
        play.tell(foe, EventKind::Cornered);
        return Ok(Vec::new());
    };
    let path = reach::path(&play.campaign, &pushed, |at| at == to)?;
    let mut moves = vec![move_token(play, foe, &path)?];

    let campaign = &play.campaign;
    if let Ok(path) = reach::path(campaign, campaign.character(who)?, |at| campaign.reaches(at, to))
        && follow
        && path.length <= PUSH
        && path.end() != own
    {
        moves.push(move_token(play, who, &path)?);
    }
    Ok(moves)
}
