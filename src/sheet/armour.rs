//! Armour as pieces, as points by location, or both.

use super::{
    Remark,
    figure::Value,
    list::{self, Style},
    literal, lookup,
    remark::excerpt,
    token::{Tokens, has_content, is_letter},
};
use crate::{
    rules::{Location, catalogue::ARMOUR, sheet::Armour},
    typed,
};

const EVERYWHERE: &[Location] = <Location as strum::VariantArray>::VARIANTS;
const ARMS: &[Location] = &[Location::RightArm, Location::LeftArm];
const LEGS: &[Location] = &[Location::RightLeg, Location::LeftLeg];
const LAYERINGS: [&str; 7] = ["sobre", "bajo", "con", "over", "under", "with", "w"];
const FILLERS: [&str; 16] = [
    "pa",
    "ap",
    "punto",
    "puntos",
    "point",
    "points",
    "de",
    "en",
    "el",
    "la",
    "las",
    "los",
    "on",
    "y",
    "and",
    "localizaciones",
];

#[derive(Default)]
pub struct Worn {
    pub pieces: Vec<String>,
    /// Only where the text gives them.
    pub points: [Option<i32>; 6],
    /// What the catalogue lacks, as written.
    pub others: Vec<String>,
}

impl Worn {
    /// A location with no points of its own keeps what the pieces give it.
    pub fn armour(&self) -> Armour {
        let mut armour = Armour { pieces: self.pieces.clone(), points: None };
        if self.points.iter().any(Option::is_some) {
            armour.points = Some(std::array::from_fn(|at| {
                self.points[at].unwrap_or_else(|| armour.layers_at(EVERYWHERE[at]))
            }));
        }
        armour
    }

    fn cover(&mut self, locations: &[Location], points: i64) {
        for &location in locations {
            self.points[location as usize] = Some(points.try_into().unwrap_or(i32::MAX));
        }
    }
}

pub fn read(text: &str, remarks: &mut Vec<Remark>) -> Worn {
    let mut worn = Worn::default();
    let is_detail = |text: &str| text.starts_with('(') || is_points(text);
    let placed: Vec<_> = text.lines().map(by_location).collect();
    let lines: Vec<_> = placed.iter().map(|line| part_layers(line)).collect();
    let rest = take_points(&lines.join("\n"), &mut worn, remarks);
    for item in list::items(&rest, Style { names: &lookup::ARMOUR, is_detail }) {
        let item = list::plain(&item);
        let (outside, inside) = list::brackets(item);
        let name = list::described(&outside).map_or(outside.as_str(), |(name, _)| name);
        let listed = inside
            .iter()
            .flat_map(|text| list::choices(text))
            .chain(list::described(&outside).into_iter().flat_map(|(_, rest)| list::choices(rest)));
        let named: Vec<_> =
            listed.filter_map(|text| lookup::ARMOUR.find(text)).map(|found| found.key).collect();
        let found = lookup::ARMOUR.guess(name, remarks).or_else(|| {
            let found = lookup::ARMOUR
                .within(name)
                .filter(|found| !is_basic(found.key) || typed::fold(name).contains("arm"))
                .or_else(|| by_material(name))?;
            remarks.push(Remark::TakenAs { text: excerpt(item), name: found.name.clone() });
            Some(found)
        });
        // "Light Armour (Leather Jack)" is a jack, and the kind of armour that it counts as.
        let keys = match found {
            Some(found) if !is_basic(found.key) || named.is_empty() => vec![found.key],
            _ => named,
        };
        if keys.is_empty()
            && !is_points(item)
            && !matches!(typed::fold(name).as_str(), "ninguna" | "none" | "sin armadura")
        {
            remarks.push(Remark::UnknownArmour { text: excerpt(item) });
            worn.others.push(literal::open(item));
        }
        if keys.iter().all(|key| is_basic(key)) {
            take_own_points(item, &mut worn);
        }
        worn.pieces.extend(keys.into_iter().map(str::to_owned));
    }
    if !text.lines().eq(&placed) {
        // A jack is listed under the arms and under the body.
        worn.pieces = typed::distinct(worn.pieces);
    }
    worn
}

/// "Body: Leather Jack + Mail Shirt (3)" as points and then pieces, and "H 0, A 1, B 3, L 0" in full.
fn by_location(line: &str) -> String {
    let tokens = Tokens::new(line);
    let words: Vec<_> = (0..tokens.len()).filter_map(|at| tokens.word(at)).collect();
    let numbers: Vec<_> = (0..tokens.len()).filter_map(|at| tokens.number(at)).collect();
    if let (["h", "a", "b", "l"] | ["c", "b", "c", "p"], [head, arms, body, legs]) =
        (&words[..], &numbers[..])
    {
        return format!("Head {head}, Arms {arms}, Body {body}, Legs {legs}");
    }
    let Some((place, pieces)) = list::described(line).filter(|(place, pieces)| {
        is_location(place) && !is_points(pieces) && Tokens::new(pieces).value(0).is_none()
    }) else {
        return line.to_owned();
    };
    match list::brackets(pieces) {
        (pieces, points) if points.len() == 1 && is_points(points[0]) => {
            format!("{place} {}\n{pieces}", points[0])
        }
        _ => pieces.to_owned(),
    }
}

/// "Mail Shirt over Leather Jack" is a list of two.
fn part_layers(line: &str) -> String {
    let tokens = Tokens::new(line);
    let (mut parted, mut from) = (String::new(), 0);
    for at in
        (0..tokens.len()).filter(|&at| tokens.word(at).is_some_and(|it| LAYERINGS.contains(&it)))
    {
        let next = at
            + 1
            + usize::from(
                matches!(tokens.word(at + 1), Some("un" | "una" | "a"))
                    || tokens.is_sign(at + 1, "/"),
            );
        if lookup::ARMOUR.leading(&tokens, next).is_some() {
            parted.extend([&line[from..tokens.all[at].start], ", "]);
            from = tokens.all[next].start;
        }
    }
    parted + &line[from..]
}

/// No profile has a B, so beside one an A or an H is a location.
pub fn has_initials_near(tokens: &Tokens, at: usize) -> bool {
    (at..at + 10)
        .any(|at| tokens.word(at) == Some("b") && tokens.number(tokens.skip(at + 1, ":")).is_some())
}

/// Whether a text holds nothing but two or more locations, and any points for them.
pub fn lists_locations(text: &str) -> bool {
    let tokens = Tokens::new(text);
    is_points(text) && (0..tokens.len()).filter(|&at| location(&tokens, at).is_some()).count() > 1
}

pub fn is_basic(key: &str) -> bool {
    ARMOUR.get(key).is_some_and(|piece| piece.facts.basic)
}

pub fn is_location(text: &str) -> bool {
    let tokens = Tokens::new(text);
    let at = usize::from(matches!(tokens.word(0), Some("pa" | "ap" | "armadura" | "armour")));
    location(&tokens, at).is_some_and(|(_, past)| past >= tokens.len())
}

/// Whether a text holds only locations and numbers.
fn is_points(text: &str) -> bool {
    let tokens = Tokens::new(text);
    let mut at = 0;
    while at < tokens.len() {
        at = match (location(&tokens, at), tokens.word(at)) {
            (Some((_, past)), _) => past,
            (_, Some(word)) if !FILLERS.contains(&word) => return false,
            _ => at + 1,
        };
    }
    true
}

fn location(tokens: &Tokens, at: usize) -> Option<(&'static [Location], usize)> {
    let side = |at| match tokens.word(at)? {
        "derecho" | "derecha" | "der" | "dcho" | "dcha" | "d" | "right" | "r" => Some(0),
        "izquierdo" | "izquierda" | "izq" | "izdo" | "izda" | "i" | "left" | "l" => Some(1),
        _ => None,
    };
    let limbs = |at| match tokens.word(at)? {
        "brazo" | "brazos" | "arm" | "arms" => Some(ARMS),
        "pierna" | "piernas" | "leg" | "legs" => Some(LEGS),
        _ => None,
    };
    let next = at + 1 + usize::from(tokens.is_sign(at + 1, "."));
    let initial = match tokens.word(at)? {
        "b" => Some(ARMS),
        "p" => Some(LEGS),
        _ => None,
    };
    if let Some((limbs, side)) = limbs(at).or(initial).zip(side(next)).or(limbs(next).zip(side(at)))
    {
        return Some((&limbs[side..=side], next + 1));
    }
    let locations = match tokens.word(at)? {
        "cabeza" | "head" => &[Location::Head],
        "cuerpo" | "torso" | "tronco" | "pecho" | "body" | "chest" => &[Location::Body],
        "todo" | "todas" | "all" => EVERYWHERE,
        _ => limbs(at)?,
    };
    Some((locations, at + 1))
}

/// Takes the points that stand outside brackets, and gives the text that is left.
fn take_points(text: &str, worn: &mut Worn, remarks: &mut Vec<Remark>) -> String {
    let tokens = Tokens::new(text);
    let (mut rest, mut kept, mut at) = (String::new(), 0, 0);
    while at < tokens.len() {
        if let Some((name, past)) = piece(&tokens, at) {
            rest.extend([&text[kept..tokens.all[name - 1].end], " "]);
            (kept, at) = (tokens.all[past - 1].end, past);
            continue;
        }
        let is_free = tokens.all[at].opens_cell || at > 0 && tokens.is_sign(at - 1, ",;:");
        let taken = located(&tokens, at, worn)
            .or_else(|| is_free.then(|| bare(&tokens, at, worn, remarks))?);
        if let Some(past) = taken {
            rest.extend([&text[kept..tokens.all[at].start], "\n"]);
            kept = tokens.all[past - 1].end;
        }
        at = taken.or(tokens.past_bracket(at)).unwrap_or(at + 1);
    }
    rest + &text[kept..]
}

/// The index past a piece's name, and past what it covers: "Leather Jack - Body, Arms - 1 AP".
fn piece(tokens: &Tokens, at: usize) -> Option<(usize, usize)> {
    let (_, name) = lookup::ARMOUR.leading(tokens, at).filter(|(found, _)| !is_basic(found.key))?;
    let mut past = name;
    while !(tokens.ends_line(past) || past == name && tokens.is_sign(past, ",;.")) {
        past = match (location(tokens, past), tokens.word(past)) {
            (Some((_, after)), _) => after,
            (_, Some(word)) if !FILLERS.contains(&word) => {
                return Some((name, name)).filter(|_| past == name);
            }
            _ => tokens.past_bracket(past).unwrap_or(past + 1),
        };
        if tokens.is_sign(past, ",;.")
            && location(tokens, past + 1).is_none_or(|_| tokens.is_sign(past - 1, ")"))
        {
            break;
        }
    }
    Some((name, past))
}

/// "Cuero" or "Mail armour" alone is a suit of the basic system.
fn by_material(name: &str) -> Option<lookup::Found> {
    let folded = typed::fold(name);
    let words: Vec<_> = folded
        .split(' ')
        .filter(|word| !["armadura", "de", "armour", "armor"].contains(word))
        .collect();
    lookup::ARMOUR.find(match words[..] {
        ["cuero" | "leather"] => "light",
        ["malla" | "mallas" | "mail" | "chainmail"] => "medium",
        ["placas" | "plate"] => "heavy",
        _ => return None,
    })
}

/// "Cabeza 1", "Brazos y piernas: 0", or a row of locations over a row of points.
fn located(tokens: &Tokens, mut at: usize, worn: &mut Worn) -> Option<usize> {
    let mut places = Vec::new();
    while let Some((locations, past)) = location(tokens, at).filter(|_| places.len() < 6) {
        places.push(locations);
        at = past_hit_range(tokens, past);
        at = tokens
            .skip(at + usize::from(matches!(tokens.word(at), Some("y" | "and"))), ",;/.:=\t\n");
    }
    at += usize::from(
        tokens.is_sign(at, "-(") && tokens.number(at + 1).is_some() && places.len() == 1,
    );
    let (values, past) = numbers(tokens, at, places.len());
    if values.is_empty() || values.len() != places.len() && values.len() != 1 {
        return None;
    }
    for (locations, &points) in places.into_iter().zip(values.iter().cycle()) {
        worn.cover(locations, points);
    }
    Some(past + usize::from(tokens.is_sign(past, ")")))
}

/// Past the "01-15" that sheets print beside each location.
fn past_hit_range(tokens: &Tokens, at: usize) -> usize {
    let start = tokens.skip(at, "(.\t");
    let is_range = tokens.number(start).is_some()
        && tokens.is_sign(start + 1, "-")
        && tokens.source(start + 2, start + 3).len() > 1
        && tokens.number(start + 2).is_some();
    if is_range { tokens.skip(start + 3, ")") } else { at }
}

fn numbers(tokens: &Tokens, mut at: usize, most: usize) -> (Vec<i64>, usize) {
    let (mut values, mut past) = (Vec::new(), at);
    while let Some((value, mut after)) = tokens.value(at).filter(|_| values.len() < most) {
        let mut sum = value.number();
        while let Some((Value::Gain(layer), further)) =
            tokens.value(after).filter(|_| !value.is_gain())
        {
            (sum, after) = (sum + layer, further);
        }
        values.push(sum);
        past = after + usize::from(matches!(tokens.word(after), Some("pa" | "ap")));
        at = tokens.skip(past, ",;/\t\n");
    }
    (values, past)
}

/// One number for everywhere, or four or six in the usual order; or "1 en cuerpo y brazos".
fn bare(tokens: &Tokens, at: usize, worn: &mut Worn, remarks: &mut Vec<Remark>) -> Option<usize> {
    tokens.number(at)?;
    let (values, mut past) = numbers(tokens, at, 6);
    let places: Vec<&[Location]> = match values.len() {
        1 => {
            let mut places = Vec::new();
            let mut next = past;
            while next < past + 4 {
                match (location(tokens, next), tokens.word(next)) {
                    (Some((locations, after)), _) if places.len() < 6 => {
                        places.push(locations);
                        (past, next) = (after, after);
                    }
                    (_, Some(word)) if FILLERS.contains(&word) => next += 1,
                    _ => break,
                }
            }
            let is_first = at == 0 || tokens.ends_line(at - 1);
            if places.is_empty()
                && is_first
                && (tokens.ends_line(tokens.skip(next, ".")) || tokens.is_sign(next, "("))
            {
                places.push(EVERYWHERE);
            }
            places
        }
        4 => vec![&[Location::Head], ARMS, &[Location::Body], LEGS],
        6 => EVERYWHERE.chunks(1).collect(),
        _ => return None,
    };
    remarks.extend((values.len() > 1).then_some(Remark::ArmourOrder));
    for (locations, &points) in places.iter().zip(values.iter().cycle()) {
        worn.cover(locations, points);
    }
    (!places.is_empty()).then_some(past)
}

/// The points in the brackets of a piece that the catalogue lacks: "Pieles (cuerpo 1)".
fn take_own_points(item: &str, worn: &mut Worn) {
    for inside in
        list::brackets(item).1.into_iter().filter(|text| has_content(text) && is_points(text))
    {
        let mut own = Worn::default();
        take_points(inside, &mut own, &mut Vec::new());
        if inside.contains(is_letter) || worn.points == [None; 6] {
            worn.points = std::array::from_fn(|at| worn.points[at].or(own.points[at]));
        }
    }
}
