#pragma once

#include <array>
#include <memory>
#include <string>

#include "protocol/json_reading.h"
#include "puzzle/problem.h"

namespace towerlab {

/// The weights of the model of each move, for one kind of puzzle. docs/reference/model.md gives the formulas.
struct Weights {
  static constexpr auto choiceNames = nameList("b0", "b1", "b2", "b3", "b4", "b5", "a");
  static constexpr auto paceNames = nameList("intercept", "hard", "streak", "order");

  /// Of toward, and of that times hard, streak and order; of home and same; and of ability.
  std::array<double, choiceNames.size()> choice{};
  /// Of the log of a latency in ms.
  std::array<double, paceNames.size()> pace{};

  double ofAbility() const { return choice.back(); }
};

struct Model {
  /// Scores are compared only where it is equal.
  std::string name;
  Weights london;
  Weights hanoi;

  /// Null for a puzzle that has no model.
  const Weights* weightsFor(const Problem& problem) const;
};

const std::shared_ptr<const Model>& defaultModel();

/// A puzzle that the text leaves out keeps the default weights. The name follows from the weights alone.
std::shared_ptr<const Model> parseModel(std::string_view json);
OrderedJson weightsJson(const Weights& weights);

}  // namespace towerlab
