//! The people of a campaign, the characters that they play, and what they have chosen.

mod admission;
mod creation;
mod links;
mod members;
mod new_character;
mod players;
mod settings;
mod speech;
mod whisper;

pub use self::{
    admission::{MOST_BYSTANDERS, MOST_SEATS},
    members::{Away, Member, QuietHours, Role},
    new_character::{CreationChoice, CreationRequest},
    players::ping_player_of,
    settings::Settings,
    speech::Speaker,
};
