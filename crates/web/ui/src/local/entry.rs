/// One version of a key's value.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Entry {
    /// Orders the versions of a key: the time of the write in milliseconds, or one more than the
    /// previous stamp if that is greater. It is 0 for a value written without a stamp.
    pub stamp: u64,
    /// `None` if the key has been removed.
    pub text: Option<String>,
}
