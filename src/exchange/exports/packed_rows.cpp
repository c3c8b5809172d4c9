#include "exchange/exports/packed_rows.h"

#include <cstring>

namespace towerlab {
namespace {

template <class Plain>
void put(std::string& bytes, const Plain& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Plain>
Plain take(std::string_view& bytes) {
  Plain value{};
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes.remove_prefix(sizeof value);
  return value;
}

Value takeValue(std::string_view& bytes) {
  const auto held = take<std::uint8_t>(bytes);
  if (held == 0) {
    return {};
  }
  switch (static_cast<ValueType>(held - 1)) {
    case ValueType::YesNo:
      return take<bool>(bytes);
    case ValueType::Integer:
      return take<std::int64_t>(bytes);
    case ValueType::Decimal:
      return take<double>(bytes);
    default:
      const auto size = take<std::size_t>(bytes);
      return std::string(std::exchange(bytes, bytes.substr(size)).substr(0, size));
  }
}

}  // namespace

void packRow(std::string& bytes, Cells cells) {
  put(bytes, cells.size());
  for (const Value& cell : cells) {
    put(bytes, static_cast<std::uint8_t>(cell.index()));
    std::visit(
        [&]<class Held>(const Held& held) {
          if constexpr (std::is_same_v<Held, std::string>) {
            put(bytes, held.size());
            bytes += held;
          } else if constexpr (std::is_arithmetic_v<Held>) {
            put(bytes, held);
          }
        },
        cell);
  }
}

std::vector<Value> unpackRow(std::string_view& bytes) {
  std::vector<Value> cells(take<std::size_t>(bytes));
  for (Value& cell : cells) {
    cell = takeValue(bytes);
  }
  return cells;
}

PackedRows::PackedRows(const Sheet& sheet, const std::function<void(std::size_t)>& onCount)
    : widths_(sheet.columns.size(), 1) {
  sheet.write(packRow, [&](std::string_view bytes) {
    pieces_.push_back(spool_.append(bytes));
    while (!bytes.empty()) {
      for (auto width = widths_.begin(); const Value& cell : unpackRow(bytes)) {
        const auto* text = std::get_if<std::string>(&cell);
        *width = std::max(*width, text != nullptr ? text->size() : 0);
        ++width;
      }
      onCount(++count_);
    }
  });
}

void PackedRows::forEach(const std::function<void(Cells)>& visit) const {
  for (const Spool::Range piece : pieces_) {
    const std::string all = spool_.read(piece);
    for (std::string_view bytes = all; !bytes.empty();) {
      visit(unpackRow(bytes));
    }
  }
}

}  // namespace towerlab
