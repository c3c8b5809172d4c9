#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "exchange/csv/cell_numbers.h"
#include "exchange/csv/typed_values.h"
#include "operations/protocols/load_protocol.h"
#include "protocol/generator/factorial.h"
#include "protocol/generator/parallel_form.h"
#include "protocol/protocol_json.h"
#include "protocol/readable_json.h"

namespace towerlab {
namespace {

struct GenerateArguments {
  FactorialDesign design;
  std::string puzzle = "hanoi";
  std::optional<int> pegs;
  std::optional<std::string> lengths;
  std::optional<std::string> family;
  std::optional<std::string> like;
  std::string form = "A";
  std::string encoding;
  bool shuffles = false;
  bool shufflesWithinLevel = false;
};

template <class Level>
Command::Option addFactor(Command command, const std::string& name, std::vector<Level>& levels,
                          const std::string& help) {
  const auto take = [name, &levels](const std::string& text) {
    try {
      for (const std::string& part : typedList(text)) {
        if constexpr (Named<Level>) {
          levels.push_back(parseNamed<Level>(part));
        } else {
          levels.push_back(parseCount(part, 0, 1'000'000));
        }
      }
    } catch (const Error& error) {
      throw Error(Cause::Usage, "{}: {}", name, error.what());
    }
  };
  return command.option(name, take, help + ". Several values give a condition each").valueName("LIST");
}

OrderedJson firstForm(GenerateArguments& given) {
  if (given.like) {
    loadProtocol(*given.like, given.encoding);
    return parseOrderedJson(protocolText(*given.like, given.encoding));
  }
  if (!given.lengths) {
    throw Error(Cause::Usage, "generate needs --lengths, or --like");
  }
  Criteria& criteria = given.design.common;
  criteria.puzzle = within("--puzzle", [&] { return Puzzle::parse(given.puzzle); });
  criteria.lengths = within("--lengths", [&] { return parseLengths(*given.lengths); });
  criteria.hanoiPegs = given.pegs.value_or(3);
  if (given.pegs && !criteria.puzzle.isHanoi()) {
    throw Error(Cause::Usage, R"(--pegs is for Hanoi; London's pegs are in its puzzle, like "london 4/3/2")");
  }
  const Shuffle shuffle = given.shuffles ? Shuffle::All : Shuffle::None;
  return generateProtocol(given.design, given.family,
                          given.shufflesWithinLevel ? Shuffle::WithinLevel : shuffle);
}

}  // namespace

void addGenerateCommand(Command protocol) {
  const auto given = std::make_shared<GenerateArguments>();
  FactorialDesign& design = given->design;
  Criteria& criteria = design.common;
  const Command command = protocol.add(
      "generate", "Print a protocol with the wanted lengths and structure, or a parallel form of one",
      "protocol generate --puzzle london --lengths 4-7 --seed 12 --form B > mine-b.json");

  const auto shuffle =
      command.flag("--shuffle", given->shuffles, "Give each participant the trials in another order");
  const std::array criteriaOptions{
      shuffle,
      command
          .flag("--shuffle-within-level", given->shufflesWithinLevel,
                "The same, but keep the lengths in order")
          .excludes(shuffle),
      command.option("--lengths", given->lengths, "Fewest moves, like 4-7 or 3,5,7").valueName("LIST"),
      command
          .option("--per-length", criteria.perLength,
                  "Problems of each length, in each condition (default: 2)")
          .range(1, maxTrials),
      command.option("--puzzle", given->puzzle, "hanoi (default), london, \"london 4/3/2\"")
          .valueName("PUZZLE"),
      command.option("--pieces", criteria.pieces, "Disks or balls (default: 3)").range(1, maxTrialPieces),
      command.option("--pegs", given->pegs, "Hanoi's pegs (default: 3)").range(3, maxPegs),
      addFactor(command, "--start-shape", design.startShapes,
                "Only problems with such a start: tower, partial or flat"),
      addFactor(command, "--goal-shape", design.goalShapes, "Only problems with such a goal"),
      addFactor(command, "--optimal-paths", design.optimalPaths,
                "Only problems with so many shortest solutions"),
      addFactor(command, "--detour-moves", design.detourMoves,
                "Only problems with so many moves off a goal place"),
      addFactor(command, "--intermediate-moves", design.intermediateMoves,
                "Only problems with so many moves before the first piece is placed"),
      command.choice<Response>("--response", design.response,
                               "count makes a one-touch task, which is shuffled (default: move)"),
      command.seedOption(criteria.seed, "The same seed gives the same problems (default: 1)"),
      command
          .option("--family", given->family,
                  "The name of the family of forms (default: made from the criteria)")
          .valueName("TEXT"),
  };
  const auto like = command.option("--like", given->like, "Instead of criteria: make a form of this protocol")
                        .valueName("PROTOCOL");
  for (const Command::Option criterion : criteriaOptions) {
    like.excludes(criterion);
  }
  command.option("--form", given->form, "Which parallel form: A (default), B, C...").valueName("LETTER");
  addEncodingOption(command, given->encoding);
  command.onRun([given] {
    const OrderedJson first = firstForm(*given);
    if (const auto repeat = repeatInForm(readUncheckedProtocol(first.dump()), given->form)) {
      printWarning(*repeat);
    }
    printOutput(readableProtocol(parallelForm(first, given->form)));
  });
}

}  // namespace towerlab
