//! The one formatter that every message with variables calls.

use std::str::Chars;

use crate::{
    argument::Argument,
    locale::{get_template, is_plural_category},
    syntax::{BODY, END, SELECT, VARIABLE, VARIANT},
};

#[inline(never)]
pub(crate) fn format_message(
    index: usize,
    english: &'static str,
    arguments: &[Argument],
) -> String {
    let template = get_template(index, english).chars();
    let mut formatter = Formatter { index, template, arguments, output: String::new() };
    formatter.write_pattern(true);
    formatter.output
}

struct Formatter<'a> {
    /// The message's index.
    index: usize,
    template: Chars<'static>,
    arguments: &'a [Argument<'a>],
    output: String,
}

impl<'a> Formatter<'a> {
    /// Consumes a pattern, and writes it if `is_active`. Returns whether another variant follows.
    fn write_pattern(&mut self, is_active: bool) -> bool {
        while let Some(character) = self.template.next() {
            match character {
                VARIANT => return true,
                END => break,
                SELECT => self.write_select(is_active),
                VARIABLE => match self.read_argument() {
                    _ if !is_active => {}
                    Argument::Integer(number) => self.output += &number.to_string(),
                    Argument::Text(text) => self.output += text,
                },
                _ if is_active => self.output.push(character),
                _ => {}
            }
        }
        false
    }

    fn write_select(&mut self, mut is_pending: bool) {
        let argument = self.read_argument();
        let mut has_variant = self.template.next() == Some(VARIANT);
        while has_variant {
            let key: String = self.template.by_ref().take_while(|&it| it != BODY).collect();
            let is_selected = is_pending && (key.is_empty() || self.matches_key(argument, &key));
            is_pending &= !is_selected;
            has_variant = self.write_pattern(is_selected);
        }
    }

    fn matches_key(&self, argument: Argument, key: &str) -> bool {
        match argument {
            Argument::Integer(number) => {
                key == number.to_string() || is_plural_category(self.index, number, key)
            }
            Argument::Text(text) => key == text,
        }
    }

    fn read_argument(&mut self) -> Argument<'a> {
        let position = self.template.next().and_then(|digit| digit.to_digit(10));
        let argument = position.and_then(|position| self.arguments.get(position as usize));
        argument.copied().unwrap_or(Argument::Text(""))
    }
}

#[cfg(test)]
#[expect(dead_code, reason = "only the build script compiles the other targets")]
#[path = "../build/compile.rs"]
mod compile;

#[cfg(test)]
mod tests {
    use super::{
        compile::{Message, Target, VariableType, compile_resource},
        format_message,
    };
    use crate::{
        Argument::{self, Integer, Text},
        install_locale,
    };

    const CAPS: &str = "
caps = { $name } took { $count ->
       *[other] { $count } { $side ->
            [red] red
           *[cream] cream
        } caps
        [one] a cap
        [0] nothing
    }.
";

    fn compile_message(source: &str) -> Message {
        compile_resource(source, Target::English).unwrap().remove(0)
    }

    fn format_caps(index: usize, arguments: &[Argument]) -> String {
        format_message(index, compile_message(CAPS).template.leak(), arguments)
    }

    #[test]
    fn variables_are_alphabetical_and_plural_selectors_are_integers() {
        let message = compile_message(CAPS);
        let variables: Vec<_> = message.variables.iter().map(|(k, &v)| (k.as_str(), v)).collect();
        let (integer, any) = (VariableType::Integer, VariableType::Any);
        assert_eq!(message.id, "caps");
        assert_eq!(variables, [("count", integer), ("name", any), ("side", any)]);
    }

    #[test]
    fn selectors_nest_and_match_values_categories_and_strings() {
        for (count, side, expected) in [
            (0, "red", "Ada took nothing."),
            (1, "red", "Ada took a cap."),
            (2, "red", "Ada took 2 red caps."),
            (21, "blue", "Ada took 21 cream caps."),
        ] {
            assert_eq!(format_caps(0, &[Integer(count), Text("Ada"), Text(side)]), expected);
        }
    }

    #[test]
    fn an_argument_is_never_interpreted_as_a_template() {
        let formatted = format_caps(0, &[Integer(1), Text("\u{1}0{ $count }"), Text("")]);
        assert_eq!(formatted, "\u{1}0{ $count } took a cap.");
    }

    #[test]
    fn an_installed_table_uses_its_own_plural_rules_and_falls_back_to_english() {
        let russian =
            "caps = { $count } { $count ->\n [one] шашка\n [few] шашки\n *[many] шашек\n}";
        let select_plural = |number: i64| match (number % 10, number % 100) {
            (_, 11..=14) => "many".to_owned(),
            (1, _) => "one".to_owned(),
            (2..=4, _) => "few".to_owned(),
            _ => "many".to_owned(),
        };
        install_locale(compile_message(russian).template, Box::new(select_plural));
        let format = |index, count| format_caps(index, &[Integer(count), Text("Ada"), Text("red")]);
        assert_eq!([21, 3, 11].map(|count| format(0, count)), ["21 шашка", "3 шашки", "11 шашек"]);
        assert_eq!(format(1, 21), "Ada took 21 red caps.");
    }

    #[test]
    fn compile_errors_name_the_line_or_the_message() {
        for (source, expected) in [
            ("a = fine\nb = { $open\n", "line 3: "),
            ("a = { NUMBER($count) }", "a: a placeable must be"),
            ("a = text\n .title = more", "a: attributes are not supported"),
            ("a = { \"\\u0001\" }", "a: text contains the control character"),
        ] {
            let error = compile_resource(source, Target::English).unwrap_err();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
