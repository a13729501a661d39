//! Each icon's outline. The site's build script includes this file too.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Again,
    Back,
    Bolt,
    Book,
    Chat,
    Close,
    Computer,
    Copy,
    Download,
    Equal,
    First,
    Flag,
    Forward,
    Globe,
    Graph,
    Hint,
    Info,
    Last,
    More,
    Pause,
    People,
    Person,
    Play,
    Scan,
    Settings,
    Share,
    TakeBack,
    Target,
    Trophy,
}

impl Icon {
    pub fn get_path(self) -> &'static str {
        match self {
            Self::Again => "M19.5 13a7.5 7.5 0 1 1-2-6.1L20 9M20 4v5h-5",
            Self::Back => "M15 5l-7 7 7 7",
            Self::Bolt => "M13 3L5 14h6l-1 7 9-11h-6z",
            Self::Book => {
                "M12 7v13M12 7C10 5 7 4.5 3 5v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2"
            }
            Self::Chat => "M3.5 20.5l1.3-4.3a8.5 8.5 0 1 1 3 3z",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Computer => {
                "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4h2M9 13v2M15 13v2"
            }
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Download => "M12 4v11M7 10l5 5 5-5M5 20h14",
            Self::Equal => "M5 9h14M5 15h14",
            Self::First => "M6 5v14M18 5l-7 7 7 7",
            Self::Flag => "M5 21V4h14l-3 4.5 3 4.5H5",
            Self::Forward => "M9 5l7 7-7 7",
            Self::Globe => {
                "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18"
            }
            Self::Graph => "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
            Self::Hint => "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
            Self::Info => "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18M12 11.5v5M12 7.8v.1",
            Self::Last => "M18 5v14M6 5l7 7-7 7",
            Self::More => {
                "M5 11a1 1 0 0 0 0 2 1 1 0 0 0 0-2M12 11a1 1 0 0 0 0 2 1 1 0 0 0 0-2M19 11a1 1 0 0 0 0 2 1 1 0 0 0 0-2"
            }
            Self::Pause => "M8.5 5v14M15.5 5v14",
            Self::People => {
                "M9 4a3.5 3.5 0 0 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c0-7.5 13-7.5 13 0M16 4.5a3.3 3.3 0 0 1 0 6.3M18.5 15c2 1 3 2.5 3 5"
            }
            Self::Person => "M12 4a4 4 0 0 0 0 8 4 4 0 0 0 0-8M5 21c0-7.5 14-7.5 14 0",
            Self::Play => "M7 4.5v15L19 12z",
            Self::Scan => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6",
            Self::Settings => {
                "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5M9.5 14.5a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5"
            }
            Self::Share => "M14 4l7 7-7 7v-4c-5 0-8 1-11 5 1-7 4-10 11-11z",
            Self::TakeBack => "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
            Self::Target => {
                "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 0 0 0 8 4 4 0 0 0 0-8M12 12v.1"
            }
            Self::Trophy => {
                "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5.5 4.5 5.5M17 6h4c0 4-2 5.5-4.5 5.5M12 15v5M8 20h8"
            }
        }
    }
}
