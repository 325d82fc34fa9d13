//! Every race in every career, from its dice to an exit.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    rules::{
        Money, Profile, Secondary,
        catalogue::{CAREERS, RACES, keys},
        dice::fixed,
        trappings,
    },
    sheet,
};

fn rolled(race: &str, faces: &[i32]) -> NewCharacter {
    let mut new = NewCharacter { name: "Ana".into(), ..NewCharacter::default() };
    new.roll(RACES.get(race).unwrap(), &Catalogue::default(), &mut fixed(faces));
    new
}

fn finished(mut new: NewCharacter, career: &str) -> Sheet {
    new.set_career(CAREERS.get(career).unwrap());
    new.finish(&Catalogue::default(), Language::En, &mut |_| 3).unwrap().0
}

#[track_caller]
fn assert_sound(sheet: &Sheet, language: Language) {
    sheet::check(sheet).unwrap();
    let text = sheet::to_text(sheet, language);
    assert!(!text.contains('‹'), "{text}");
    for file in [text, sheet::to_json(sheet)] {
        let readings = sheet::read(file.as_bytes()).unwrap();
        assert_eq!(readings[0].sheet, *sheet, "{file}");
        assert!(!readings[0].needs_confirmation(), "{file}{:?}", readings[0].remarks);
    }
}

/// Buys what its career asks for, at random, and returns how many advances that took.
fn finish_career(sheet: &mut Sheet, language: Language, random: &mut StdRng) -> i32 {
    let mut bought = 0;
    loop {
        let unfinished = sheet.unfinished();
        let mut wanted = sheet.advances_on_offer(language);
        wanted.retain(|advance| unfinished.wants(advance, sheet));
        if wanted.is_empty() {
            assert_eq!(unfinished.cost(), 0, "{} lacks {unfinished:?}", sheet.career);
            return bought;
        }
        let advance = &wanted[random.random_range(0..wanted.len())];
        assert!(sheet.is_in_career(advance), "{advance:?}");
        advance.add_to(sheet);
        bought += 1;
    }
}

#[test]
fn every_race_in_every_career_open_to_it_walks_on_to_an_exit_with_a_sound_sheet() {
    let (catalogue, mut random) = (Catalogue::default(), StdRng::seed_from_u64(17));
    let pairs = RACES.iter().flat_map(|race| CAREERS.iter().map(move |career| (race, career)));
    let open = pairs.filter(|(race, it)| !it.facts.advanced && it.is_open_to(race, &catalogue));
    let mut made = 0;
    for ((race, career), language) in open.zip(Language::ALL.into_iter().cycle()) {
        let mut new = NewCharacter { name: "Ana".into(), ..NewCharacter::default() };
        new.roll(race, &catalogue, &mut |sides| random.random_range(1..=sides));
        new.set_career(career);
        for pick in new.so_far(&catalogue, language).unwrap().1 {
            new.pick(&pick, random.random_range(0..pick.options.len() as u32));
        }
        let mut dice = |sides| random.random_range(1..=sides);
        let (mut sheet, _) = new.finish(&catalogue, language, &mut dice).unwrap();
        assert_eq!(sheet.unfinished().lessons, [], "{}", career.key);
        assert_eq!(sheet.missing_trappings(career), [], "{}", career.key);
        assert_sound(&sheet, language);

        let cost = sheet.unfinished().cost();
        assert_eq!(finish_career(&mut sheet, language, &mut random) * advance::COST, cost);
        assert_eq!(sheet.advances, Some(career.facts.scheme));
        let exits: Vec<_> =
            career.exits(&catalogue).filter(|it| it.is_open_to(race, &catalogue)).collect();
        let exit = exits[random.random_range(0..exits.len())];
        exit.name.get(language).clone_into(&mut sheet.career);
        finish_career(&mut sheet, language, &mut random);
        assert_sound(&sheet, language);
        made += 1;
    }
    // Of 60 basic careers, 53 are open to all four races, two to two, and five to one.
    assert_eq!(made, 53 * 4 + 2 * 2 + 5);
}

#[test]
fn every_career_gives_a_sound_npc_that_can_finish_it() {
    let (catalogue, mut random) = (Catalogue::default(), StdRng::seed_from_u64(18));
    for (career, language) in CAREERS.iter().zip(Language::ALL.into_iter().cycle()) {
        let race = RACES.iter().find(|race| career.is_open_to(race, &catalogue)).unwrap();
        let mut dice = |sides| random.random_range(1..=sides);
        let mut sheet = random_npc(race, career, &catalogue, language, &mut dice);
        sheet.name = "Ana".into();
        assert_sound(&sheet, language);
        assert_eq!((sheet.profile.fp, sheet.profile.mag), (0, career.facts.scheme.mag));
        assert_eq!(sheet.unfinished().cost() == 0, career.facts.advanced, "{}", career.key);
        let lores =
            sheet.talents.iter().filter(|it| it.key.ends_with("-lore") || it.key == "petty-magic");
        assert_eq!(lores.count() as i32, career.facts.scheme.mag.min(2), "{}", career.key);
        assert!(sheet.is_trained_in(&sheet.weapons[0]), "{}", career.key);
    }
}

#[test]
fn the_tables_cover_a_d100_and_every_trapping_is_in_the_catalogue() {
    let catalogue = Catalogue::default();
    for race in RACES.iter() {
        assert_eq!(race.facts.career_table.sides(), 100);
        let careers = race.facts.career_table.0.keys().map(|key| CAREERS.get(key).unwrap());
        assert!(careers.clone().all(|it| !it.facts.advanced && it.is_open_to(race, &catalogue)));
    }
    let lines = CAREERS.iter().flat_map(|it| &it.facts.trappings);
    for line in lines.chain(RACES.iter().flat_map(|it| &it.facts.trappings)) {
        let outfits = trappings::outfits(line, &catalogue, Language::Es);
        for (option, outfit) in line.options.iter().zip(outfits) {
            let keys = outfit.iter().map(|it| it.thing.as_ref().map(|it| it.key(&catalogue)));
            let names = outfit.iter().filter_map(|it| Some(it.thing.as_ref()?.name(&catalogue)));
            assert!(names.into_iter().all(|it| it.es.starts_with(char::is_uppercase)), "{option}");
            for (written, key) in option.split('+').zip(keys) {
                let written = written.rsplit('*').next().unwrap().split('@').next().unwrap();
                assert_eq!(key.as_deref().unwrap_or(keys::CROWNS), written);
            }
        }
    }
}

#[test]
fn a_repeated_random_talent_is_rolled_again_and_mercy_only_raises() {
    // WS comes to 3 and BS to 20. Then Wounds and Fate; then Hardy twice, and Warrior Born.
    let faces = [[1, 2, 10, 10].as_slice(), &[5; 12], &[1, 10], &[23, 27, 96]].concat();
    let new = rolled("human", &faces);
    assert_eq!(new.rolls.as_ref().unwrap().talents, ["hardy", "warrior-born"]);
    for (mercy, ws, bs) in [(Characteristic::Ws, 36, 40), (Characteristic::Bs, 28, 40)] {
        let sheet = finished(NewCharacter { mercy: Some(mercy), ..new.clone() }, "scribe");
        let Profile { w, fp, mag, .. } = sheet.profile;
        assert_eq!((sheet.profile.ws, sheet.profile.bs, w, fp, mag), (ws, bs, 11, 3, 0));
    }
}

#[test]
fn a_skill_gained_twice_is_mastered_and_a_talent_that_is_held_is_not_offered() {
    // The dice give Savvy and Mimic. A burgher gets Savvy or Suave, and Reikspiel as any human does.
    let new = rolled("human", &[[5; 18].as_slice(), &[62, 41]].concat());
    let sheet = finished(new, "burgher");
    let talents: Vec<_> = sheet.talents.iter().map(|it| it.key.as_str()).collect();
    assert_eq!(talents, ["savvy", "mimic", "dealmaker", "suave"]);
    let mastered = sheet.skills.iter().filter(|it| it.mastery == 10).map(|it| it.id.name().en);
    assert_eq!(
        Vec::from_iter(mastered),
        ["Common Knowledge (the Empire)", "Gossip", "Speak Language (Reikspiel)"]
    );
    assert_eq!((sheet.money, sheet.experience), (Money::crowns(6), Some(100)));
}

#[test]
fn the_free_advance_must_be_in_the_scheme() {
    let mag = Some(Stat::Secondary(Secondary::Mag));
    for (career, magic, experience) in [("apprentice-wizard", 1, None), ("hunter", 0, Some(100))] {
        let mut new = rolled("elf", &[5; 18]);
        new.set_career(CAREERS.get(career).unwrap());
        let sheet = finished(NewCharacter { advance: mag, ..new }, career);
        assert_eq!((sheet.profile.mag, sheet.experience), (magic, experience));
    }
}
