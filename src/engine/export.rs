//! Exports a campaign from a file that a bot may be running on.

use std::path::Path;

use crate::{
    format::export,
    game::LogQuery,
    store::{OpenError, Reader, StoreError},
    ui::file::File,
};

/// Returns the name and the export of the campaign that a channel is linked to, if there is one.
pub async fn export(database: &Path, channel: &str) -> Result<Option<(String, File)>, OpenError> {
    let reader = Reader::snapshot(database).await?;
    let exported = read(&reader, channel).await;
    reader.close().await;
    exported.map_err(|it| OpenError::Unusable { path: database.to_owned(), cause: it.to_string() })
}

async fn read(reader: &Reader, channel: &str) -> Result<Option<(String, File)>, StoreError> {
    let Some(id) = reader.campaign_id_in(channel).await? else { return Ok(None) };
    let campaign = reader.campaign(id).await?.ok_or(StoreError::Incomplete(id))?;
    let log = reader.whole_log(id, &LogQuery::default()).await?;
    let file = export::write(&campaign, &log, &reader.pictures(id, None).await?);
    Ok(Some((campaign.settings.name.clone(), file)))
}
