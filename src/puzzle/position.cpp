#include "puzzle/position.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "errors/error.h"

namespace towerlab {
namespace {

void checkEachPieceStandsOnce(const Position& position) {
  std::array<int, maxPieces + 1> seen{};
  for (Peg peg = 0; peg < position.pegCount(); ++peg) {
    for (const Piece piece : position.stack(peg)) {
      if (++seen[piece] > 1) {
        throw Error("piece {} appears twice", piece);
      }
    }
  }
  for (Piece piece = 1; piece <= position.pieceCount(); ++piece) {
    if (seen[piece] == 0) {
      throw Error("piece {} is missing; pieces are numbered from 1 without gaps", piece);
    }
  }
  if (position.pieceCount() == 0) {
    throw Error("it has no pieces");
  }
}

}  // namespace

std::string pegName(Peg peg) { return {static_cast<char>('A' + peg)}; }

std::string moveText(Move move) { return pegName(move.from) + " -> " + pegName(move.to); }

Position Position::parse(std::string_view text) {
  try {
    Position position;
    bool onPeg = false;
    for (std::size_t at = 0; at < text.size();) {
      const char next = text[at];
      if (next == (onPeg ? ']' : '[')) {
        onPeg = !onPeg;
        if (onPeg) {
          position.addPeg();
        }
        ++at;
      } else if (next == ' ' || next == ',') {
        ++at;
      } else {
        Piece piece = 0;
        const auto [end, failure] = std::from_chars(&text[at], text.data() + text.size(), piece);
        if (!onPeg || failure != std::errc{}) {
          throw Error("write each peg in brackets, bottom to top, like [3 2 1][][]");
        }
        position.addToLastPeg(piece);
        at = end - text.data();
      }
    }
    if (onPeg) {
      throw Error("its last bracket is not closed");
    }
    checkEachPieceStandsOnce(position);
    return position;
  } catch (const Error& error) {
    throw Error("{} is not a position: {}", inQuotes(text), error.what());
  }
}

Position Position::tower(int pieces, int pegs, Peg peg) {
  if (pieces < 1 || pieces > maxPieces) {
    throw Error("a tower has 1 to {} disks, not {}", maxPieces, pieces);
  }
  Position position;
  for (Peg next = 0; next < pegs; ++next) {
    position.addPeg();
    for (Piece piece = pieces; next == peg && piece >= 1; --piece) {
      position.addToLastPeg(piece);
    }
  }
  return position;
}

Position Position::of(const Stacks& stacks) {
  Position position;
  for (const std::vector<Piece>& stack : stacks) {
    position.addPeg();
    for (const Piece piece : stack) {
      position.addToLastPeg(piece);
    }
  }
  checkEachPieceStandsOnce(position);
  return position;
}

Position::Stacks Position::stacks() const {
  Stacks stacks;
  for (Peg peg = 0; peg < pegCount(); ++peg) {
    stacks.emplace_back(stack(peg).begin(), stack(peg).end());
  }
  return stacks;
}

PegsByPiece Position::pegsByPiece() const {
  PegsByPiece pegs{};
  for (Peg peg = 0; peg < pegCount(); ++peg) {
    for (const Piece piece : stack(peg)) {
      pegs[piece] = static_cast<std::uint8_t>(peg);
    }
  }
  return pegs;
}

void Position::make(Move move) {
  // Short loops over a few bytes, which is several times quicker than the library's rotate.
  int index = starts_[move.from + 1] - 1;
  const std::uint8_t piece = pieces_[index];
  for (Peg peg = move.from + 1; peg <= move.to; ++peg) {
    for (--starts_[peg]; index + 1 < starts_[peg + 1]; ++index) {
      pieces_[index] = pieces_[index + 1];
    }
  }
  for (Peg peg = move.from; peg > move.to; --peg) {
    for (; std::cmp_greater(index, starts_[peg]); --index) {
      pieces_[index] = pieces_[index - 1];
    }
    ++starts_[peg];
  }
  pieces_[index] = piece;
}

std::string Position::text() const {
  std::array<char, (3 * maxPieces) + (2 * maxPegs)> text;
  char* end = text.data();
  for (Peg peg = 0; peg < pegCount(); ++peg) {
    *end++ = '[';
    for (const Piece piece : stack(peg)) {
      end = std::to_chars(end, end + 2, piece).ptr;
      *end++ = ' ';
    }
    end -= height(peg) > 0 ? 1 : 0;
    *end++ = ']';
  }
  return {text.data(), end};
}

void Position::addPeg() {
  if (pegCount_ == maxPegs) {
    throw Error("the limit is {} pegs", maxPegs);
  }
  starts_[pegCount_ + 1] = starts_[pegCount_];
  ++pegCount_;
}

void Position::addToLastPeg(Piece piece) {
  if (piece < 1 || piece > maxPieces || pieceCount() == maxPieces) {
    throw Error("pieces are numbered from 1 to the limit of {}", maxPieces);
  }
  pieces_[starts_[pegCount_]++] = static_cast<std::uint8_t>(piece);
}

}  // namespace towerlab
