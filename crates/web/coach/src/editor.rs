//! Setting up any position, in any rule set.

use crowncap_play::{editor::Editor, link::GameLink};
use crowncap_rules::{Game, Piece, RuleSet, Side};
use crowncap_text::{
    self as text,
    game::{
        format_fen_error, format_rule_set_name, format_setup_error, get_piece_name, get_side_name,
    },
};
use crowncap_ui::{
    board::Board,
    controls::{Choice, Segments},
    game::Action,
    icon::Icon,
    live,
    page::Bar,
    rules::render_house_rule_form,
    sheet::Sheet,
    when,
};
use leptos::prelude::*;

use crate::study::address::{self, AddressWriter, format_play_address};

/// Why the last edit was refused, as a sentence.
#[derive(Clone, Debug, PartialEq)]
enum EditError {
    /// A tap, after which the board is as valid as before.
    Placement(String),
    /// The FEN field, whose text is not what the board shows.
    Fen(String),
}

#[derive(Clone, Copy)]
struct EditorState {
    editor: RwSignal<Editor>,
    game: Memo<Game>,
    error: RwSignal<Option<EditError>>,
    /// The text of the FEN field.
    fen: RwSignal<String>,
}

impl EditorState {
    fn new(first: &Game) -> Self {
        let editor = RwSignal::new(Editor::new(first));
        let game = Memo::new(move |_| editor.read().to_game());
        let fen = RwSignal::new(first.position().fen(first.notation()));
        Self { editor, game, error: RwSignal::default(), fen }
    }

    fn try_edit(self, edit: impl FnOnce(&mut Editor) -> Result<(), EditError>) {
        let error = edit(&mut self.editor.write()).err();
        if !matches!(error, Some(EditError::Fen(_))) {
            self.fen.set(self.game.with_untracked(|game| game.position().fen(game.notation())));
        }
        self.error.set(error);
    }

    fn apply_edit(self, edit: impl FnOnce(&mut Editor)) {
        self.try_edit(|editor| {
            edit(editor);
            Ok(())
        });
    }

    fn format_address(self, path: &str) -> String {
        let game = self.game.get();
        // No FEN stands for an empty board.
        let game = match game.position().occupied().has_any() {
            true => game,
            false => Game::new(game.rule_set(), game.draw_rule()),
        };
        GameLink::anonymous(game).format_address(path)
    }
}

pub fn screen(_: &str) -> AnyView {
    address::render_query(|query| {
        Ok(render_editor(EditorState::new(&GameLink::try_from(query)?.game)))
    })
}

fn render_editor(state: EditorState) -> AnyView {
    let EditorState { game, error, .. } = state;
    let address = Signal::derive(move || state.format_address("/position"));
    let writer = AddressWriter::new(move || game.with(|_| ()), address);
    let tool = RwSignal::new(Piece { side: Side::Cream, king: false });
    let toggle_piece = move |square| {
        state.try_edit(|editor| {
            let toggled = editor.toggle_piece(square, tool.get_untracked());
            toggled.map_err(|error| EditError::Placement(format_setup_error(&error)))
        });
    };
    let is_playable = Signal::derive(move || {
        game.read().outcome().is_none() && !matches!(*error.read(), Some(EditError::Fen(_)))
    });
    let status = Signal::derive(move || match error.get() {
        Some(EditError::Placement(sentence) | EditError::Fen(sentence)) => sentence,
        None if is_playable.get() => text::editor_prompt().to_owned(),
        None => text::editor_unplayable().to_owned(),
    });
    let play = move |()| writer.navigate(&game.with_untracked(format_play_address));
    let analyse = move |()| writer.navigate(&untrack(|| state.format_address("/analysis")));
    view! {
        <Bar title=text::editor_title() back=address::get_back_path() />
        <main class="study editor">
            <Board game bottom=Side::Cream playable=false on_move=|_| () on_square=toggle_piece status />
            <div class="panel">
                <div class="pair">
                    {render_palette(tool)}
                    <Segments
                        legend=text::editor_turn()
                        options=Side::BOTH.map(|side| (side, get_side_name(side).to_owned())).to_vec()
                        chosen=Signal::derive(move || game.read().turn())
                        choose=move |side| state.apply_edit(|editor| editor.set_turn(side))
                    />
                </div>
                <div class="pair">{render_rules_field(state)}{render_house_rules(state)}</div>
                {render_fen_field(state)}
            </div>
            <div class="actions">
                <Action icon=Icon::Close label=text::editor_clear() on_press=move |()| state.apply_edit(Editor::clear_board) />
                <Action icon=Icon::Again label=text::editor_reset() on_press=move |()| state.apply_edit(Editor::reset_board) />
                <Action icon=Icon::Computer label=text::editor_play() enabled=is_playable on_press=play />
                <Action icon=Icon::Graph label=text::study_analyse() enabled=is_playable on_press=analyse />
            </div>
        </main>
    }
    .into_any()
}

fn render_palette(tool: RwSignal<Piece>) -> AnyView {
    let render_choice = move |piece: Piece| {
        let class = format!("token {}{}", piece.side.id(), if piece.king { " king" } else { "" });
        view! {
            <Choice group="piece" chosen=Signal::derive(move || tool.get() == piece) choose=move |()| tool.set(piece)>
                <i class=class></i><i class="unseen">{get_piece_name(piece)}</i>
            </Choice>
        }
    };
    let pieces =
        Side::BOTH.into_iter().flat_map(|side| [false, true].map(|king| Piece { side, king }));
    view! {
        <fieldset>
            <legend>{text::editor_piece()}</legend>
            <div class="segments palette">{pieces.map(render_choice).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

/// Every named rule set, and the present one if it has house rules.
fn render_rules_field(state: EditorState) -> AnyView {
    let current = Memo::new(move |_| state.game.read().rule_set());
    let render_options = move || {
        let current = current.get();
        let custom = Some(current).filter(|it| it.has_house_rules());
        let render_option = |rule_set: RuleSet| {
            view! { <option value=rule_set.to_string() prop:selected={rule_set == current}>{format_rule_set_name(rule_set)}</option> }
        };
        RuleSet::ALL.into_iter().chain(custom).map(render_option).collect_view()
    };
    let choose = move |id: &str| {
        id.parse().into_iter().for_each(|id| state.apply_edit(|editor| editor.set_rule_set(id)));
    };
    view! {
        <label class="entry">{text::editor_rules()}
            <select on:change:target=move |event| choose(&event.target().value())>{live(render_options)}</select>
        </label>
    }
    .into_any()
}

fn render_house_rules(state: EditorState) -> AnyView {
    let (is_open, was_opened) = (RwSignal::new(false), RwSignal::new(false));
    let chosen = Signal::derive(move || state.game.read().rule_set());
    let choose = Callback::new(move |rules| state.apply_edit(|editor| editor.set_rule_set(rules)));
    let open = move |_| {
        was_opened.set(true);
        is_open.set(true);
    };
    view! {
        <button class="button small" aria-haspopup="dialog" on:click=open>{text::house_rules_title()}</button>
        {when(move || was_opened.get(), move || view! {
            <Sheet open=is_open title=text::house_rules_title() class="house-rule-sheet">
                {render_house_rule_form(chosen, choose, is_open)}
            </Sheet>
        })}
    }
    .into_any()
}

fn render_fen_field(state: EditorState) -> AnyView {
    let read_fen = move |fen: String| {
        state.fen.set(fen.clone());
        state.try_edit(|editor| {
            editor.set_fen(&fen).map_err(|error| EditError::Fen(format_fen_error(&error)))
        });
    };
    view! {
        <label class="entry">{text::editor_fen()}
            {view! {
                <input
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    prop:value=move || state.fen.get()
                    on:change:target=move |event| read_fen(event.target().value())
                />
            }.attr("autocorrect", "off")}
        </label>
    }
    .into_any()
}
