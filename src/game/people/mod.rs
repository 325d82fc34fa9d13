//! The people of a campaign, the characters that they play, and what they have chosen.

mod channels;
mod creation;
mod members;
mod players;
mod settings;

pub use self::{
    channels::{ChannelUse, Channels},
    members::{Away, MOST_MEMBERS, Member, QuietHours, Role},
    players::ping_player_of,
    settings::Settings,
};
