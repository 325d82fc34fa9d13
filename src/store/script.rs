//! Statements that are sent to SQLite in batches, since each trip to its thread costs more than a
//! statement.

use sqlx::{AssertSqlSafe, SqliteConnection};

use super::StoreError;
use crate::game::CampaignId;

/// The size of a batch. Longer ones would fill the statement cache with shapes that never come
/// again.
const STATEMENTS_PER_BATCH: usize = 12;

/// Statements that are stored together or not at all.
#[derive(Default)]
pub struct Script {
    pub statements: Vec<Statement>,
    /// What to change in the in-memory lookup of channels once it is committed.
    pub channels: Vec<ChannelChange>,
}

pub struct ChannelChange {
    pub channel: String,
    /// The campaign that it now belongs to, if any.
    pub campaign_id: Option<CampaignId>,
}

/// One statement and its values. Its parameters must all be plain `?`, because they are numbered on
/// through a batch.
pub struct Statement {
    sql: &'static str,
    params: Vec<Param>,
}

pub enum Param {
    Integer(Option<i64>),
    Text(Option<String>),
    Blob(Vec<u8>),
}

macro_rules! params {
    ($($Type:ty => |$value:ident| $param:expr,)*) => {
        $(impl From<$Type> for Param {
            fn from($value: $Type) -> Self {
                $param
            }
        })*
    };
}

params! {
    i64 => |number| Self::Integer(Some(number)),
    Option<i64> => |number| Self::Integer(number),
    u32 => |number| Self::Integer(Some(number.into())),
    Option<u32> => |number| Self::Integer(number.map(i64::from)),
    bool => |flag| Self::Integer(Some(flag.into())),
    &str => |text| Self::Text(Some(text.to_owned())),
    String => |text| Self::Text(Some(text)),
    Option<String> => |text| Self::Text(text),
    Vec<u8> => |bytes| Self::Blob(bytes),
}

/// Makes a `Statement`, as in `statement!("DELETE FROM outbox WHERE id = ?", id)`.
macro_rules! statement {
    ($sql:expr $(, $param:expr)* $(,)?) => {
        $crate::store::script::Statement::new($sql, vec![$($param.into()),*])
    };
}
pub(super) use statement;

impl Statement {
    pub fn new(sql: &'static str, params: Vec<Param>) -> Self {
        debug_assert_eq!(sql.matches('?').count(), params.len(), "{sql}");
        Self { sql, params }
    }
}

impl Script {
    pub fn push(&mut self, statement: Statement) {
        self.statements.push(statement);
    }
}

impl From<Statement> for Script {
    fn from(statement: Statement) -> Self {
        Self { statements: vec![statement], ..Self::default() }
    }
}

/// Runs statements in order, up to the first that fails.
pub async fn run(
    connection: &mut SqliteConnection,
    statements: &[&Statement],
) -> Result<(), StoreError> {
    for batch in statements.chunks(STATEMENTS_PER_BATCH) {
        let sql = batch.iter().map(|statement| statement.sql).collect::<Vec<_>>().join(";");
        // Safe because every part is a literal.
        let mut query = sqlx::query(AssertSqlSafe(sql));
        for param in batch.iter().flat_map(|statement| &statement.params) {
            query = match param {
                Param::Integer(number) => query.bind(number),
                Param::Text(text) => query.bind(text),
                // A cached statement would keep its copy of the picture.
                Param::Blob(bytes) => query.bind(bytes).persistent(false),
            };
        }
        query.execute(&mut *connection).await?;
    }
    Ok(())
}
