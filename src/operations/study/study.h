#pragma once

#include "platform/progress_report.h"
#include "stats/reliability/item_analysis.h"
#include "stats/study.h"
#include "store/access.h"

namespace towerlab {

struct StudyRequest {
  DatabaseAccess access;
  /// A family, or the id of one of its protocols.
  std::string protocol;
  /// Each of these that is empty lets everything through.
  std::string group;
  std::string input;
  ProgressReport progress = ignoreProgress;
};

/// Throws, saying what the database does have, if no session fits.
Study loadStudy(const StudyRequest& request);

struct StudyWithItems {
  Study study;
  /// For each of its people. Reading them replays every first session.
  std::vector<ItemResults> items;
};
StudyWithItems loadStudyWithItems(const StudyRequest& request);

/// The commonest first. Empty if there is no database yet.
std::vector<std::string> storedFamilies(const DatabaseAccess& access);

}  // namespace towerlab
