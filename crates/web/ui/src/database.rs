//! IndexedDB connections, and transactions that are on disk when they complete.

use std::cell::RefCell;

use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction};
use wasm_bindgen::prelude::*;

/// Why IndexedDB did not store or return something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DatabaseError {
    /// The database could not be opened or read.
    Unavailable,
    /// A write transaction was aborted, typically for lack of quota.
    Aborted,
}

impl From<idb::Error> for DatabaseError {
    fn from(_: idb::Error) -> Self {
        Self::Unavailable
    }
}

/// Each is a separate database with one object store, so adding one needs no schema upgrade,
/// which would lock out a tab that still runs the previous build.
#[derive(Clone, Copy)]
pub(crate) enum Database {
    Archive,
    Mirror,
    Blobs,
}

#[wasm_bindgen]
extern "C" {
    /// An `IDBDatabase`, for the transaction options that `idb` does not pass on.
    type Connection;
    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Connection,
        store: &str,
        mode: &str,
        options: &JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, js_name = close)]
    fn get_close_method(this: &Connection) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_onversionchange(this: &Connection, handler: JsValue);
}

thread_local! {
    static CONNECTIONS: RefCell<[Option<Connection>; 3]> = RefCell::default();
}

impl Database {
    /// The names of the database and of its object store.
    fn get_names(self) -> (&'static str, &'static str) {
        match self {
            Self::Archive => ("crowncap", "games"),
            Self::Mirror => ("crowncap-mirror", "entries"),
            Self::Blobs => ("crowncap-blobs", "blobs"),
        }
    }

    pub async fn begin_read(self) -> Result<(Transaction, ObjectStore), DatabaseError> {
        self.begin_transaction("readonly").await
    }

    /// The caller queues its requests and passes the transaction to [`await_commit`].
    pub async fn begin_write(self) -> Result<(Transaction, ObjectStore), DatabaseError> {
        self.begin_transaction("readwrite").await
    }

    async fn begin_transaction(
        self,
        mode: &str,
    ) -> Result<(Transaction, ObjectStore), DatabaseError> {
        let (name, store_name) = self.get_names();
        // By default a transaction completes before its data reaches the disk.
        let options = js_sys::JSON::parse(r#"{"durability":"strict"}"#).unwrap_or_default();
        let begin = || {
            CONNECTIONS.with_borrow(|connections| {
                connections[self as usize].as_ref()?.transaction(store_name, mode, &options).ok()
            })
        };
        let mut transaction = begin();
        // There is no connection yet, or the browser has closed it.
        if transaction.is_none() {
            let mut request = Factory::new()?.open(name, Some(1))?;
            request.on_upgrade_needed(move |event| {
                let _ = event.database().and_then(|database| {
                    database.create_object_store(store_name, ObjectStoreParams::new())
                });
            });
            let connection: Connection = JsValue::from(request.await?).into();
            connection.set_onversionchange(connection.get_close_method());
            CONNECTIONS.with_borrow_mut(|all| all[self as usize] = Some(connection));
            transaction = begin();
        }
        let transaction = Transaction::try_from(transaction.ok_or(DatabaseError::Unavailable)?)?;
        let store = transaction.object_store(store_name)?;
        Ok((transaction, store))
    }
}

pub(crate) async fn await_commit(transaction: Transaction) -> Result<(), DatabaseError> {
    let is_committed = transaction.await.is_ok_and(|result| result.is_committed());
    is_committed.then_some(()).ok_or(DatabaseError::Aborted)
}
