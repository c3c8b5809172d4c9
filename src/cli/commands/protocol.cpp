#include <fmt/ranges.h>

#include <set>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/protocols/load_protocol.h"
#include "operations/protocols/protocol_files.h"
#include "protocol/design/arms.h"
#include "protocol/repeats.h"
#include "protocol/shipped.h"
#include "puzzle/structure.h"
#include "report/methods.h"
#include "session/hash.h"
#include "simulation/prediction.h"

namespace towerlab {
namespace {

void list() {
  std::vector<std::vector<std::string>> rows;
  for (const ShippedProtocol& shipped : shippedProtocols()) {
    const auto protocol = loadProtocol(std::string(shipped.id));
    rows.push_back({protocol->id, protocol->title});
  }
  printAligned(rows);
}

void check(const std::string& name, const std::string& encoding) {
  const auto protocol = loadProtocol(name, encoding);
  std::vector<std::vector<std::string>> rows{{"block", "role", "trial", "puzzle", "start", "goal",
                                              "min_moves", "optimal_paths", "detour_moves",
                                              "intermediate_moves", "goal_shape", "predicted_optimal"}};

  for (const Block& block : protocol->blocks) {
    for (const Trial& trial : block.trials) {
      const Problem& problem = trial.problem;
      const auto structure = structureOf(problem);
      const TrialIndex index{static_cast<int>(&block - protocol->blocks.data()),
                             static_cast<int>(&trial - block.trials.data())};
      const std::optional<double> chance =
          (block.role == Role::Test || block.role == Role::Practice) && !trial.isControl()
              ? chanceOfShortestSolution(problem, earlierTestTrials(*protocol, index))
              : std::nullopt;
      rows.push_back(
          {block.id, std::string(nameOf(block.role)), trial.id, problem.puzzle.text(), problem.start.text(),
           problem.goal.text(), std::to_string(structure->minMoves), std::to_string(structure->optimalPaths),
           std::to_string(structure->detourMoves), std::to_string(structure->intermediateMoves),
           std::string(nameOf(shapeOf(problem.goal))), chance ? fmt::format("{:.2f}", *chance) : "-"});
    }
  }
  printAligned(rows);
  for (std::string_view lead = "\n"; const Arm& arm : protocol->arms) {
    std::vector<std::string> ids;
    std::ranges::transform(blockOrderOf(*protocol, &arm), std::back_inserter(ids),
                           [&](int index) { return protocol->blocks[index].id; });
    printOutput(fmt::format("{}Arm {}: blocks {}{}{}.\n", std::exchange(lead, ""), inQuotes(arm.name),
                            fmt::join(ids, ", "), arm.forms.empty() ? "" : "; forms ",
                            fmt::join(arm.forms, ", ")));
  }
  std::set<std::string> forms;
  for (const Arm& arm : protocol->arms) {
    forms.insert(arm.forms.begin(), arm.forms.end());
  }
  for (const std::string& form : forms) {
    try {
      formOf(name, protocol, form);
    } catch (const Error& error) {
      printWarning(error.what());
    }
  }
  if (const Prediction predicted = predictionOf(protocol); predicted.length) {
    printOutput(fmt::format("\nPredicted from simulated people, not measured: about {}{}.\n",
                            plural(predicted.length->count(), "minute"),
                            predicted.reliability ? fmt::format(", and a reliability of {:.2f} for ability",
                                                                *predicted.reliability)
                                                  : ""));
  }
  const std::optional<std::string> repeats = repeatsAcrossBlocks(*protocol);
  printOutput(fmt::format("\nProtocol {} {}. Its hash is {}.\n", inQuotes(protocol->id),
                          repeats ? "can be given, but " + *repeats : "is valid", protocolHash(*protocol)));
}

void show(const std::string& name, const std::string& encoding) {
  loadProtocol(name, encoding);
  printOutput(protocolText(name, encoding));
}

void printMethods(const std::string& name, const std::string& encoding) {
  printOutput(methodsOf(*loadProtocol(name, encoding)) + "\n");
}

void addReadingCommand(Command command, void (*run)(const std::string&, const std::string&)) {
  const auto name = std::make_shared<std::string>();
  const auto encoding = std::make_shared<std::string>();
  command.option("PROTOCOL", *name, "A built-in id, or a file").required();
  addEncodingOption(command, *encoding);
  command.onRun([name, encoding, run] { run(*name, *encoding); });
}

}  // namespace

void addProtocolCommand(Command program) {
  const Command command =
      program.add("protocol", "List, check, show and generate protocols", "protocol check mine.json");
  command.requireSubcommand();
  command.add("list", "List the built-in protocols", "protocol list").onRun(list);
  addReadingCommand(
      command.add("check", "Check a protocol, and list its trials with their fewest moves and structure",
                  "protocol check mine.json"),
      check);
  addReadingCommand(command.add("show", "Print a protocol's JSON, as a start for your own",
                                "protocol show classic > mine.json"),
                    show);
  addReadingCommand(command.add("methods", "Print a paragraph that describes a protocol, for a paper",
                                "protocol methods london-a"),
                    printMethods);
  addGenerateCommand(command);
}

}  // namespace towerlab
