#include "exchange/logs/formats/pebl_position.h"

namespace towerlab {

bool isPeblLondon(std::string_view position) { return position.starts_with('|'); }

Position parsePeblPosition(std::string_view text) {
  const bool isLondon = isPeblLondon(text);
  // A statistics package may have taken Hanoi's digits for a number.
  text.remove_suffix(text.ends_with(".0") ? 2 : 0);
  if (text.find_first_not_of(isLondon ? "|123456789" : "123") != std::string_view::npos ||
      text.size() > maxPieces || (isLondon && !text.ends_with('|'))) {
    throw Error("{} is not a position like 113 or |21|3||", inQuotes(text));
  }
  Position::Stacks stacks(isLondon ? 0 : 3);
  for (auto disk = static_cast<Piece>(text.size());
       const char character : text.substr(0, text.size() - (isLondon ? 1 : 0))) {
    if (!isLondon) {
      stacks[character - '1'].push_back(disk--);
    } else if (character == '|') {
      stacks.emplace_back();
    } else {
      stacks.back().push_back(character - '0');
    }
  }
  return within(inQuotes(text), [&] { return Position::of(stacks); });
}

void PeblPegs::see(const Position& position) {
  const bool isOfThree = position.pieceCount() == 3 && position.pegCount() == 3 && position.height(1) <= 2;
  fitsStaircase_ = fitsStaircase_ && isOfThree && position.height(2) <= 1;
  fitsMirrored_ = fitsMirrored_ && isOfThree && position.height(0) <= 1;
}

Puzzle PeblPegs::puzzleFor(const Position& start) const {
  if (!given_.isHanoi()) {
    return given_;
  }
  if (fitsStaircase_ || fitsMirrored_) {
    return fitsStaircase_ ? Puzzle{{3, 2, 1}} : Puzzle{{1, 2, 3}};
  }
  return {std::vector(start.pegCount(), start.pieceCount())};
}

Notice PeblPegs::assumption() const {
  if (!given_.isHanoi()) {
    return "";
  }
  const char* const staircase = fitsStaircase_ ? "london 3/2/1" : "london 1/2/3";
  return {
      fmt::format(
          "PEBL does not record its pegs' sizes. {}",
          fitsStaircase_ || fitsMirrored_
              ? fmt::format("Every position fits {}, so that is assumed", staircase)
              : "The positions are not those of three balls on pegs of 3, 2 and 1, so no limit is assumed"),
      {{Option::Puzzle, "says otherwise"}}};
}

}  // namespace towerlab
