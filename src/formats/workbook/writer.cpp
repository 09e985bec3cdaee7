// Decides where each board goes: onto the grid that it was read from, or onto a sheet of its own.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/boards.hpp"
#include "core/errors.hpp"
#include "formats/text/characters.hpp"
#include "formats/workbook/entries.hpp"
#include "formats/workbook/locate.hpp"
#include "formats/workbook/xlsx_editor.hpp"
#include "hojin/workbook.hpp"

namespace hojin::workbook {
namespace {

class Writer {
 public:
  Writer(std::string_view original, const WorkbookOptions& options, StopToken stop)
      : contents_(read_contents(original)), editor_(original), options_(options), stop_(stop) {
    for (const SheetEntry& sheet : editor_.index().sheets) taken_names_.insert(formats::lowered(sheet.name));
  }

  /// A sheet for each board. The grids of `puzzles` are named, and so read back as a batch.
  void add_sheets(std::span<const Board> boards, bool puzzles) {
    const bool japanese = options_.language == Language::japanese;
    const std::string_view stem = puzzles ? (japanese ? "盤面" : "Board")
                                          : (japanese ? solution_sheet_prefix_ja : solution_sheet_prefix);
    for (const Board& board : boards) {
      add_sheet(unused_name(stem, boards.size() > 1), board,
                puzzles ? std::optional(Range::square(lesson_range.first, board.order())) : std::nullopt);
    }
  }

  void mark(const Board& board) {
    const SheetOrigin& origin = board.origin;
    const Sheet* sheet = find_sheet(origin.sheet);
    if (sheet == nullptr || !origin.corner) return add_result_sheet(board);
    SheetEditor& editor = editor_.sheet(sheet->name);
    std::vector<Edit> edits = grid_changes(board, *origin.corner);
    const std::size_t grid_cells = edits.size();
    std::optional<std::string> obstacle = use_own_symbols(board, *sheet, edits);
    for (Edit& edit : margins(board, *origin.corner, options_.language)) {
      if (changes_something(*sheet, edit)) edits.push_back(std::move(edit));
    }
    for (std::size_t index = 0; index < edits.size() && !obstacle; ++index) {
      obstacle = obstacle_to(edits[index], *sheet, editor, index < grid_cells);
    }
    if (obstacle) {
      // Faults are still shaded where they are.
      std::erase_if(edits, [](const Edit& edit) { return edit.text.has_value(); });
      add_result_sheet(board, fmt::format("on {}, {}, so ", formats::quote(sheet->name), *obstacle));
    } else if (!board.caption.empty()) {
      notes_.push_back(printable(board.caption));
    }
    apply(editor, edits);
    for (const Edit& edit : edits) {
      if (edit.text && !edit.text->empty()) marked_.emplace(sheet, edit.at);
    }
  }

  Workbook finish() && {
    if (!editor_.index().macros.empty() && !options_.macro_enabled) {
      notes_.emplace_back("the macros are left behind; write an .xlsm to keep them");
    }
    editor_.set_macro_enabled(options_.macro_enabled);
    if (values_changed_ && has_formulas()) editor_.request_recalculation();
    return {editor_.finish(), std::move(notes_)};
  }

 private:
  const Sheet* find_sheet(const std::string& name) const {
    const auto sheets = contents_.sheets();
    const auto found =
        std::find_if(sheets.begin(), sheets.end(), [&](const Sheet& sheet) { return sheet.name == name; });
    return found == sheets.end() ? nullptr : &*found;
  }

  bool has_formulas() const {
    return std::any_of(contents_.sheets().begin(), contents_.sheets().end(), [](const Sheet& sheet) {
      return std::any_of(sheet.cells.begin(), sheet.cells.end(),
                         [](const SheetCell& cell) { return cell.formula != Formula::none; });
    });
  }

  /// A board has numbers where the sheet may have letters. Fills in the sheet's own, or says why it cannot.
  static std::optional<std::string> use_own_symbols(const Board& board, const Sheet& sheet,
                                                    std::vector<Edit>& edits) {
    std::map<std::string, std::string> symbols;
    bool differ = false;
    for (std::size_t index = 0; index < edits.size(); ++index) {
      const Board::Entry& entry = board.cells.cells()[index];
      if (edits[index].text || entry.text.empty()) continue;
      differ |= (symbols[entry.text] = plain_text(sheet.cell(edits[index].at).text)) != entry.text;
    }
    for (Edit& edit : edits) {
      if (!differ || !edit.text) continue;
      if (!symbols.contains(*edit.text)) return "the grid does not show its symbol for " + *edit.text;
      edit.text = symbols[*edit.text];
    }
    return std::nullopt;
  }

  /// A cell of the user's that shows the right text already stays, and only labels are ever cleared.
  static bool changes_something(const Sheet& sheet, const Edit& edit) {
    const SheetCell old = sheet.cell(edit.at);
    if (old.formula == Formula::none && is_mark_or_label(old.text)) return true;
    return !edit.text->empty() && old.text != *edit.text;
  }

  std::optional<std::string> obstacle_to(const Edit& edit, const Sheet& sheet, const SheetEditor& editor,
                                         bool in_grid) const {
    if (!edit.text) return std::nullopt;
    if (!on_sheet(edit.at)) return "the grid is at the edge";
    if (marked_.contains({&sheet, edit.at})) return address(edit.at) + " has the result of another grid";
    if (editor.is_merged(edit.at)) return address(edit.at) + " is merged with other cells";
    const SheetCell old = sheet.cell(edit.at);
    if (old.formula != Formula::none) return address(edit.at) + " holds a formula";
    const bool free =
        in_grid ? stands_for_blank(old.text) : plain_text(old.text).empty() || is_mark_or_label(old.text);
    if (free) return std::nullopt;
    return fmt::format("{} holds {}", address(edit.at), formats::quote(old.text));
  }

  /// Takes over an earlier result's sheet if it holds nothing outside the cells of this one.
  void add_result_sheet(const Board& board, const std::string& cause = "") {
    const std::vector<Edit> edits = whole_board(board, options_.language);
    std::set<Cell> written;
    for (const Edit& edit : edits) written.insert(edit.at);
    const auto covered = [&](const SheetCell& cell) {
      return written.contains(cell.at) && cell.formula == Formula::none;
    };
    const auto sheets = contents_.sheets();
    const auto earlier = std::find_if(sheets.begin(), sheets.end(), [&](const Sheet& sheet) {
      return sheet.name.starts_with(result_sheet_prefix) && sheet.name != board.origin.sheet &&
             !used_results_.contains(sheet.name) &&
             std::all_of(sheet.cells.begin(), sheet.cells.end(), covered);
    });
    const std::string name =
        earlier != sheets.end() ? earlier->name : unused_name(result_sheet_prefix, false);
    earlier != sheets.end() ? apply(editor_.sheet(name), edits) : add_sheet(name, board, std::nullopt);
    if (!cause.empty() || used_results_.empty()) {
      notes_.push_back(fmt::format("{}the result is on a new sheet, {}", cause, formats::quote(name)));
    }
    used_results_.insert(name);
  }

  std::string unused_name(std::string_view stem, bool numbered) {
    for (int number = 1;; ++number) {
      std::string name = number == 1 && !numbered ? std::string(stem) : fmt::format("{} {}", stem, number);
      if (taken_names_.insert(formats::lowered(name)).second) return name;
    }
  }

  void add_sheet(const std::string& name, const Board& board, const std::optional<Range>& named_grid) {
    const std::vector<Edit> edits = whole_board(board, options_.language);
    int last_column = 0;
    for (const Edit& edit : edits) last_column = std::max(last_column, edit.at.column);
    const int digits = std::max(longest_text(board.cells.cells()), longest_text(board.row_labels));
    apply(editor_.add_sheet(name, SheetEditor::tidy_part(last_column + 1, digits), named_grid), edits);
  }

  void apply(SheetEditor& editor, const std::vector<Edit>& edits) {
    stop_.check();
    for (const Edit& edit : edits) {
      editor.apply(edit);
      values_changed_ |= edit.text.has_value();
    }
  }

  Contents contents_;
  XlsxEditor editor_;
  WorkbookOptions options_;
  StopToken stop_;
  std::set<std::string> taken_names_;  // In lower case.
  std::set<std::string> used_results_;
  std::set<std::pair<const Sheet*, Cell>> marked_;  // The cells that `mark` has written.
  bool values_changed_ = false;
  std::vector<std::string> notes_;
};

void require_within_limits(std::span<const Board> boards, std::span<const Board> solutions) {
  if (boards.empty() || std::max(boards.size(), solutions.size()) > max_workbook_boards) {
    throw invalid_input(
        fmt::format("a workbook takes 1 to {} boards, not {}", max_workbook_boards, boards.size()));
  }
  std::size_t cells = 0;
  for (const auto part : {boards, solutions}) {
    for (const Board& board : part) {
      require_drawable(board, max_workbook_order);
      cells += board.cells.cells().size();
    }
  }
  // Half the limit of reading leaves room for the labels, so that the workbook can be read back.
  if (cells > max_cells / 2)
    throw invalid_input(fmt::format("a workbook takes {} cells of boards, not {}", max_cells / 2, cells));
}

}  // namespace
}  // namespace hojin::workbook

namespace hojin {

Workbook to_workbook(std::span<const Board> boards, std::span<const Board> solutions,
                     const WorkbookOptions& options, StopToken stop) {
  workbook::require_within_limits(boards, solutions);
  const auto& original = boards.front().origin.workbook;
  const auto from = [&](const auto& bytes) {
    return std::count_if(boards.begin(), boards.end(),
                         [&](const Board& board) { return board.origin.workbook == bytes; });
  };
  const bool patch = original && from(original) == std::ssize(boards) && workbook::is_xlsx(*original);
  const std::string empty = patch ? "" : workbook::XlsxEditor::empty_workbook();
  workbook::Writer writer(patch ? *original : empty, options, stop);
  if (patch) {
    for (const Board& board : boards) writer.mark(board);
  } else {
    writer.add_sheets(boards, true);
  }
  writer.add_sheets(solutions, false);
  Workbook written = std::move(writer).finish();
  if (!patch && from(nullptr) < std::ssize(boards)) {
    written.notes.emplace_back(
        "this is a new workbook: the input's other cells, sheets, styles and macros are left behind. "
        "Only a single .xlsx or .xlsm is marked in place");
  }
  return written;
}

}  // namespace hojin
