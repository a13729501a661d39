//! Which of the built-in networks plays a rule set.

use crowncap_rules::{Preset, RuleSet};

/// A built-in network, named after the rule set that it was trained on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Naija,
    Classic,
    English,
    Flying,
    FlyingMost,
    Russian,
    Street,
    International,
}

impl Family {
    const ALL: [Self; 8] = [
        Self::Naija,
        Self::Classic,
        Self::English,
        Self::Flying,
        Self::FlyingMost,
        Self::Russian,
        Self::Street,
        Self::International,
    ];

    /// The network whose rules are nearest to `rule_set`, among those for its board's size.
    pub fn find_nearest(rule_set: RuleSet) -> Self {
        // Arrays compare lexicographically, so the switches that matter most come first.
        let get_differences = |family: &Self| {
            let (trained, played) = (family.preset().rules(), rule_set.rules());
            [
                family.preset().board().size() != rule_set.board().size(),
                trained.flying != played.flying,
                trained.compulsory != played.compulsory,
                trained.men_capture_backwards != played.men_capture_backwards,
                trained.most != played.most,
                trained.lands_to_go_on != played.lands_to_go_on,
                trained.far_row != played.far_row,
            ]
        };
        Self::ALL.into_iter().min_by_key(get_differences).expect("ALL is not empty")
    }

    /// The rule set that it was trained on, whose id names its file in `weights/`.
    pub const fn preset(self) -> Preset {
        match self {
            Self::Naija => Preset::Naija,
            Self::Classic => Preset::Classic,
            Self::English => Preset::English,
            Self::Flying => Preset::Flying,
            Self::FlyingMost => Preset::FlyingMost,
            Self::Russian => Preset::Russian,
            Self::Street => Preset::Street,
            Self::International => Preset::International,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_set_gets_the_network_with_the_nearest_rules() {
        for family in Family::ALL {
            assert_eq!(Family::find_nearest(family.preset().into()), family);
        }
        for (id, expected) in [
            ("brazilian", Family::FlyingMost),
            ("pool", Family::Russian),
            ("naija.forced", Family::Flying),
            ("naija.no-fly", Family::Classic),
            ("classic.forced", Family::English),
            ("english.most.back", Family::English),
            ("street.optional.no-fly", Family::Street),
            ("street.most", Family::International),
            ("international.forced", Family::Street),
        ] {
            assert_eq!(Family::find_nearest(id.parse().unwrap()), expected, "{id}");
        }
    }
}
