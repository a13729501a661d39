//! Choosing a rule set, and reading what it says.

mod chooser;
mod facts;
mod house_rules;

pub use chooser::RuleChooser;
pub use facts::{CommonRules, RuleFacts, render_endgame_counts};
pub use house_rules::{HouseRuleList, render_house_rule_form};
