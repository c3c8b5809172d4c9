#pragma once

#include <functional>
#include <memory>

#include "protocol/json_reading.h"
#include "protocol/protocol.h"

namespace towerlab {

/// The whole protocol, one of its blocks, or one of that block's trials.
struct DraftIndex {
  std::optional<int> block;
  std::optional<int> trial;

  TrialIndex trialIndex() const { return {block.value(), trial.value()}; }
  /// The block of a trial, and the protocol of a block.
  DraftIndex outer() const { return {trial ? block : std::nullopt, std::nullopt}; }
  bool operator==(const DraftIndex&) const = default;
};

/// A protocol being edited. It changes its JSON directly, so a key that nobody touches stays as it was.
///
/// A draft can always be read and drawn: a change that would end that throws, and changes nothing. It need
/// not be fit to give, since a goal has to pass through its start on the way to somewhere else.
class ProtocolDraft {
 public:
  /// With one block of one trial.
  ProtocolDraft();
  explicit ProtocolDraft(std::string_view json);

  const std::shared_ptr<const Protocol>& protocol() const { return now().protocol; }
  const OrderedJson& document() const { return *now().document; }
  std::string text() const;
  /// `index`, or the nearest to it that there is.
  DraftIndex nearest(DraftIndex index) const;
  /// A motor block that lists no trials has none to edit.
  int trialCount(int block) const;

  /// What generated problems must differ from: all that addGenerated() would keep.
  std::vector<Problem> takenProblems() const;

  /// `path` is a JSON pointer from the index, like `/settings/attempts`. Null if nothing stands there.
  const OrderedJson* find(DraftIndex index, const std::string& path) const;
  void set(DraftIndex index, const std::string& path, const OrderedJson& value);
  /// An object that this leaves empty goes too.
  void clear(DraftIndex index, const std::string& path);
  /// A new draft is named after its file, unless it has been given a name.
  void nameIfUnnamed(const std::string& name);
  void setProblem(TrialIndex index, const Problem& problem);

  /// Each of these returns where the new or moved part now stands.
  /// A copy of a trial follows it; a trial added to a block is a copy of its last.
  DraftIndex addTrial(DraftIndex index);
  DraftIndex addBlock(DraftIndex index, Role role);
  DraftIndex copyBlock(int block);
  /// In a block of their own, after `index`. They replace a draft's first block if that was never touched.
  DraftIndex addGenerated(DraftIndex index, const Puzzle& puzzle, const OrderedJson& trials,
                          const std::string& recipe);
  /// `step` is -1 or 1. A trial at the edge of its block passes into the next.
  DraftIndex shift(DraftIndex index, int step);
  void remove(DraftIndex index);

  bool mayUndo() const { return present_ > 0; }
  bool mayRedo() const { return present_ + 1 < versions_.size(); }
  void undo() { present_ -= mayUndo() ? 1 : 0; }
  void redo() { present_ += mayRedo() ? 1 : 0; }

 private:
  struct Version {
    std::shared_ptr<const OrderedJson> document;
    std::shared_ptr<const Protocol> protocol;
  };
  bool hasUntouchedBlocks() const;
  static Version versionOf(OrderedJson document);
  const Version& now() const { return versions_[present_]; }
  void change(const std::function<void(OrderedJson& document)>& edit);
  DraftIndex insertBlock(DraftIndex after, OrderedJson block);

  std::vector<Version> versions_;
  std::size_t present_ = 0;
};

}  // namespace towerlab
