//! `crowncap engine`, driven through its standard input and output.

mod hub;
mod process;
mod uci;
