//! Time zones as people name them.

use jiff::tz::{self, TimeZone};

use super::{names::Named, options::excerpt};
use crate::{
    game::{GameResult, Refusal},
    text_input,
};

/// Countries, and cities in Spanish. A country with several zones means its capital's.
const PLACES: &[(&str, &[&str])] = &[
    ("Europe/Madrid", &["España", "Spain", "Barcelona"]),
    ("Atlantic/Canary", &["Canarias"]),
    ("Europe/London", &["Londres", "Reino Unido", "UK"]),
    ("Europe/Lisbon", &["Lisboa"]),
    ("America/Mexico_City", &["México", "Ciudad de México", "CDMX"]),
    ("America/Argentina/Buenos_Aires", &["Argentina"]),
    ("America/Bogota", &["Colombia"]),
    ("America/Santiago", &["Chile"]),
    ("America/Lima", &["Perú"]),
    ("America/Caracas", &["Venezuela"]),
    ("America/Guayaquil", &["Ecuador", "Quito"]),
    ("America/Montevideo", &["Uruguay"]),
    ("America/Asuncion", &["Paraguay"]),
    ("America/La_Paz", &["Bolivia"]),
    ("America/Havana", &["La Habana"]),
    ("America/Tegucigalpa", &["Honduras"]),
    ("America/Managua", &["Nicaragua"]),
    ("America/Santo_Domingo", &["República Dominicana"]),
    ("America/New_York", &["Nueva York"]),
];

/// Lists every zone, for autocomplete.
pub fn all() -> Vec<Named<()>> {
    let named = |zone: &str| {
        let places = PLACES.iter().filter(|(own, _)| *own == zone);
        Named::as_written((), zone)
            .with_aliases(places.flat_map(|(_, places)| places.iter().copied()))
    };
    tz::db().available().map(|zone| named(zone.as_str())).collect()
}

/// Finds a zone's IANA name from that name, its city, a country, or whole hours from UTC.
pub fn read(text: &str) -> GameResult<String> {
    let folded = text_input::fold(text);
    let by_place = PLACES
        .iter()
        .find(|(_, places)| places.iter().any(|place| text_input::fold(place) == folded))
        .map(|(zone, _)| (*zone).to_owned());
    let hours =
        ["utc", "gmt"].iter().find_map(|word| text_input::number(folded.strip_prefix(word)?));
    // IANA's fixed zones count the other way round.
    let by_offset = hours.map(|hours| format!("Etc/GMT{:+}", -hours));
    let wanted = by_place.or(by_offset).unwrap_or_else(|| folded.replace(' ', "_"));
    let by_city = || {
        let zones = tz::db().available().map(|name| name.to_string());
        zones
            .filter(|name| name.to_lowercase().ends_with(&format!("/{wanted}")))
            .max_by_key(String::len)
    };
    let named = TimeZone::get(&wanted).ok().and_then(|zone| zone.iana_name().map(str::to_owned));
    named.or_else(by_city).ok_or_else(|| Refusal::BadZone { text: excerpt(text) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::screens::settings::zone_name;

    #[test]
    fn a_zone_is_known_by_its_name_its_city_its_country_or_its_offset() {
        for (text, zone) in [
            ("europe/madrid", "Europe/Madrid"),
            ("Bogotá", "America/Bogota"),
            ("buenos aires", "America/Argentina/Buenos_Aires"),
            ("mexico", "America/Mexico_City"),
            ("GMT −3", "Etc/GMT+3"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(zone), "{text}");
        }
        assert_eq!(zone_name(&read("UTC+2").unwrap()), "UTC+2");
        assert!(read("Altdorf").is_err() && read("UTC+40").is_err());
    }

    #[test]
    fn every_place_stands_for_a_real_zone() {
        for (zone, places) in PLACES {
            assert_eq!(read(places[0]).as_deref(), Ok(*zone));
        }
    }
}
