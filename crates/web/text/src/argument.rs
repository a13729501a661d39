//! The values that a message accepts for its variables.

/// A variable's value, in the one type that the formatter is compiled for.
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    Integer(i64),
    Text(&'a str),
}

/// A string or an integer.
pub trait ToArgument {
    fn to_argument(&self) -> Argument<'_>;
}

/// The value of a variable that selects a plural form.
pub trait Integer: ToArgument {}

impl ToArgument for str {
    fn to_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl ToArgument for String {
    fn to_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument<'_> {
        T::to_argument(self)
    }
}

macro_rules! implement_integer {
    ($($integer:ty),*) => {$(
        impl ToArgument for $integer {
            fn to_argument(&self) -> Argument<'_> {
                Argument::Integer(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        }

        impl Integer for $integer {}
    )*};
}

implement_integer!(u8, u16, u32, u64, usize, i16, i32, i64);
