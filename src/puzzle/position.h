#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace towerlab {

/// Counted from 0 at the left, and written A, B, C...
using Peg = int;
/// Counted from 1. In Hanoi, 1 is the smallest disk.
using Piece = int;

constexpr int maxPegs = 8;
constexpr int maxPieces = 64;

struct Move {
  Peg from = 0;
  Peg to = 0;
  auto operator<=>(const Move&) const = default;
};

std::string pegName(Peg peg);
/// `A -> C`.
std::string moveText(Move move);
/// Reads `A`, `a` or `1`.
inline std::optional<Peg> findPeg(std::string_view text) {
  if (text.size() == 1) {
    for (const char first : {'A', 'a', '1'}) {
      if (text[0] >= first && text[0] < first + maxPegs) {
        return text[0] - first;
      }
    }
  }
  return std::nullopt;
}

/// The peg of every piece, indexed by piece.
using PegsByPiece = std::array<std::uint8_t, maxPieces + 1>;

/// Which pieces stand on which peg, in what order. It knows no rules.
class Position {
 public:
  /// Reads `[3 2 1][][]`: each peg from the bottom to the top.
  static Position parse(std::string_view text);
  static Position tower(int pieces, int pegs, Peg peg);
  /// The pieces of each peg, bottom to top.
  using Stacks = std::vector<std::vector<Piece>>;
  static Position of(const Stacks& stacks);

  int pegCount() const { return pegCount_; }
  int pieceCount() const { return starts_[pegCount_]; }
  int height(Peg peg) const { return starts_[peg + 1] - starts_[peg]; }
  /// Bottom to top.
  std::span<const std::uint8_t> stack(Peg peg) const {
    return std::span(pieces_).subspan(starts_[peg], height(peg));
  }
  Stacks stacks() const;
  std::optional<Piece> top(Peg peg) const {
    return height(peg) == 0 ? std::nullopt : std::optional<Piece>(pieces_[starts_[peg + 1] - 1]);
  }
  PegsByPiece pegsByPiece() const;

  /// `move.from` must hold a piece.
  void make(Move move);
  Position after(Move move) const {
    Position next = *this;
    next.make(move);
    return next;
  }

  std::string text() const;
  /// Equal only for equal positions, as a key to hash. It points into this one.
  std::string_view bytes() const { return {reinterpret_cast<const char*>(this), sizeof *this}; }

  bool operator==(const Position& other) const {  // Most positions differ in their heights or their first
                                                  // pieces, and those comparisons compile to no call.
    return std::memcmp(starts_.data(), other.starts_.data(), 8) == 0 &&
           std::memcmp(pieces_.data(), other.pieces_.data(), 8) == 0 && (*this <=> other) == 0;
  }
  std::strong_ordering operator<=>(const Position& other) const {
    return std::memcmp(this, &other, sizeof other) <=> 0;
  }

 private:
  void addPeg();
  void addToLastPeg(Piece piece);

  // Every stack, left to right, and where each begins: a position is copied without allocating.
  std::array<std::uint8_t, maxPieces> pieces_{};
  std::array<std::uint8_t, maxPegs + 1> starts_{};
  std::uint8_t pegCount_ = 0;
};

static_assert(std::has_unique_object_representations_v<Position>, "it is compared byte by byte");

}  // namespace towerlab
