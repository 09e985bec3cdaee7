// Reads .xls from Excel 97 on (BIFF8, in Microsoft's MS-XLS). The packaged reader, FreeXL, returns a
// formula's cell as empty, which would turn a given into a blank without a word.

#include <unicode/unistr.h>

#include <bit>
#include <map>

#include "core/errors.hpp"
#include "formats/workbook/compound_file.hpp"
#include "formats/workbook/readers.hpp"

namespace hojin::workbook {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint64_t;
using std::uint8_t;

enum class Type : uint16_t {
  formula = 0x006,
  end = 0x00a,
  password = 0x02f,
  continuation = 0x03c,
  sheet_entry = 0x085,
  short_numbers = 0x0bd,
  blanks = 0x0be,
  style = 0x0e0,
  shared_strings = 0x0fc,
  shared_string = 0x0fd,
  blank = 0x201,
  number = 0x203,
  label = 0x204,
  boolean_or_error = 0x205,
  formula_text = 0x207,
  short_number = 0x27e,
  begin = 0x809,
};

constexpr uint16_t biff8 = 0x600;

Error too_old() { return invalid_input("a workbook of Excel 95 or earlier; save it as .xlsx"); }

/// Walks the records of a stream. A record too long for one goes on in continuation records.
class Records {
 public:
  explicit Records(std::string_view stream) : stream_(stream) {}

  bool more() const { return next_ + 4 <= stream_.size(); }
  std::size_t next_offset() const { return next_; }
  std::size_t left() const { return data_.size(); }

  Type next() {
    const auto type = static_cast<Type>(load<uint16_t>(stream_, next_));
    const auto size = load<uint16_t>(stream_, next_ + 2);
    data_ = stream_.substr(next_ + 4, size);
    next_ += 4 + std::size_t{size};
    return type;
  }

  template <class Unsigned>
  Unsigned take() {
    if (data_.empty()) go_on();
    const auto value = load<Unsigned>(data_, 0);
    data_.remove_prefix(sizeof value);
    return value;
  }

  void skip(std::size_t bytes) {
    for (; bytes > data_.size(); go_on()) bytes -= data_.size();
    data_.remove_prefix(bytes);
  }

  /// A string of `length` characters. Each continuation says anew whether they take one byte or two.
  std::string text(std::size_t length) {
    constexpr unsigned wide = 1, has_reading = 4, has_runs = 8;
    unsigned flags = take<uint8_t>();
    std::size_t trailer = (flags & has_runs) != 0 ? 4 * std::size_t{take<uint16_t>()} : 0;
    if ((flags & has_reading) != 0) trailer += take<uint32_t>();
    icu::UnicodeString units;
    for (; length > 0; --length) {
      if (data_.empty()) flags = take<uint8_t>();
      units += static_cast<char16_t>((flags & wide) != 0 ? take<uint16_t>() : take<uint8_t>());
    }
    skip(trailer);
    std::string utf8;
    return units.toUTF8String(utf8);
  }

  std::string counted_text() { return text(take<uint16_t>()); }

 private:
  void go_on() {
    if (next() != Type::continuation) throw damaged("a record is cut short");
  }

  std::string_view stream_;
  std::size_t next_ = 0;
  std::string_view data_;
};

/// 30 bits of an integer or of the top of a double, a bit for which, and a bit for hundredths.
double unpack_number(uint32_t packed) {
  const double value = (packed & 2) != 0 ? static_cast<std::int32_t>(packed) >> 2
                                         : std::bit_cast<double>(uint64_t{packed & ~3U} << 32);
  return (packed & 1) != 0 ? value / 100 : value;
}

/// Four bits for the line of each side; the top two bits are the diagonals.
Borders unpack_borders(uint32_t packed) {
  const auto line = [packed](int side) {
    constexpr unsigned thick_styles = 1 << 2 | 1 << 5 | 1 << 6 | 1 << 8 | 1 << 10 | 1 << 12;
    const unsigned style = packed >> (4 * side) & 15;
    return style == 0                         ? Borders::Line::none
           : (thick_styles >> style & 1) != 0 ? Borders::Line::thick
                                              : Borders::Line::thin;
  };
  return {line(0), line(1), line(2), line(3), (packed >> 30 & 1) != 0, (packed >> 31) != 0};
}

std::string_view truth(unsigned value) { return value != 0 ? "TRUE" : "FALSE"; }
constexpr std::string_view error_text = "#ERROR";

class XlsReader {
 public:
  explicit XlsReader(std::string_view stream) : records_(stream) {}

  Contents read() && {
    if (records_.next() != Type::begin || records_.take<uint16_t>() != biff8) throw too_old();
    for (Type type{}; (type = records_.next()) != Type::end;) read_global(type);
    while (records_.more()) {
      const auto entry = sheets_.find(records_.next_offset());
      records_.next();
      if (entry != sheets_.end()) read_sheet(entry->second);
    }
    return std::move(contents_);
  }

 private:
  void read_global(Type type) {
    if (type == Type::password) throw password_protected();
    if (type == Type::sheet_entry) {
      const auto offset = records_.take<uint32_t>();
      const bool hidden = (records_.take<uint8_t>() & 3) != 0;
      const bool worksheet = records_.take<uint8_t>() == 0;
      if (worksheet) sheets_[offset] = {records_.text(records_.take<uint8_t>()), hidden};
    } else if (type == Type::style) {
      records_.skip(10);
      style_borders_.push_back(unpack_borders(records_.take<uint32_t>()));
    } else if (type == Type::shared_strings) {
      records_.skip(4);
      const auto count = records_.take<uint32_t>();
      if (strings_.size() + count > max_cells) throw damaged("it has more texts than it can have cells");
      for (uint32_t index = 0; index < count; ++index)
        strings_.push_back(contents_.keep(records_.counted_text()));
    }
  }

  void read_sheet(const Sheet& sheet) {
    contents_.add_sheet(sheet.name, sheet.hidden);
    // A chart on the sheet is a stream within the stream, with cells of its own.
    for (int depth = 1; depth > 0;) {
      const Type type = records_.next();
      depth += type == Type::begin ? 1 : type == Type::end ? -1 : 0;
      if (depth == 1) read_cells(type);
    }
  }

  void read_cells(Type type) {
    switch (type) {
      case Type::blanks:
      case Type::short_numbers:  // Neighbours in a row, and then the last one's column.
        for (Cell at = take_address(); records_.left() > 2; ++at.column) {
          read_cell(type == Type::blanks ? Type::blank : Type::short_number, at);
        }
        break;
      case Type::blank:
      case Type::short_number:
      case Type::number:
      case Type::label:
      case Type::shared_string:
      case Type::boolean_or_error:
      case Type::formula: read_cell(type, take_address()); break;
      default: break;
    }
  }

  Cell take_address() { return {records_.take<uint16_t>(), records_.take<uint16_t>()}; }

  void read_cell(Type type, Cell at) {
    const auto style = records_.take<uint16_t>();
    contents_.add_cell({at, take_value(type),
                        style < style_borders_.size() ? style_borders_[style] : Borders{},
                        type == Type::formula ? Formula::saved : Formula::none});
  }

  std::string_view take_value(Type type) {
    switch (type) {
      case Type::short_number: return contents_.keep(unpack_number(records_.take<uint32_t>()));
      case Type::number: return contents_.keep(std::bit_cast<double>(records_.take<uint64_t>()));
      case Type::label: return contents_.keep(records_.counted_text());
      case Type::formula: return take_formula_value();
      case Type::boolean_or_error: {
        const auto value = records_.take<uint16_t>();
        return value > 0xff ? error_text : truth(value);
      }
      case Type::shared_string: {
        const auto index = records_.take<uint32_t>();
        if (index >= strings_.size()) throw damaged("a cell refers to a text that is missing");
        return strings_[index];
      }
      default: return {};
    }
  }

  /// A double, unless its top 16 bits are set: then the lowest byte tells what it is.
  std::string_view take_formula_value() {
    enum : uint8_t { text, boolean, error };
    const auto bits = records_.take<uint64_t>();
    if (bits >> 48 != 0xffff) return contents_.keep(std::bit_cast<double>(bits));
    switch (bits & 0xff) {
      case text:
        while (records_.next() != Type::formula_text) continue;
        return contents_.keep(records_.counted_text());
      case boolean: return truth(bits >> 16 & 0xff);
      case error: return error_text;
      default: return {};
    }
  }

  Records records_;
  Contents contents_;
  std::map<std::size_t, Sheet> sheets_;  // By the offset at which each starts.
  std::vector<Borders> style_borders_;
  std::vector<std::string_view> strings_;
};

}  // namespace

Contents read_xls(std::string_view bytes) {
  const CompoundFile file(bytes);
  if (const auto stream = file.stream("Workbook")) return XlsReader(*stream).read();
  if (file.stream("EncryptionInfo")) throw password_protected();
  throw file.stream("Book") ? too_old() : invalid_input("an Office document, but not a workbook");
}

}  // namespace hojin::workbook
