#pragma once

#include <QString>

#include <string>

#include "protocol/protocol.h"
#include "simulation/prediction.h"

namespace towerlab {

// What a clinician is told of a test. The shipped ones are described here and not in their files, whose
// hashes must not change with a word.

/// Its title, in the examiner's language if it is shipped.
QString testName(const Protocol& protocol);

/// The name of all its forms together.
QString nameOfForms(const Protocol& protocol);

/// The same for a family, which stays as it is unless it is shipped.
QString familyName(const std::string& family);

/// Who it is for, and what it yields.
QString testPurpose(const Protocol& protocol);

QString testDescription(const Protocol& protocol);

/// Like "12 problems · about 15 minutes (predicted)".
QString testLength(const Protocol& protocol, const Prediction& predicted);
/// Empty if there is none.
QString reliabilityText(const Prediction& predicted);
/// As a percentage, or a dash.
QString chanceText(std::optional<double> chance);

/// Like "Problem 3" or "Practice 1". An id that says more than its number is added.
QString problemName(const Protocol& protocol, TrialIndex index);

/// Among the trials of the same role, from 1. Control trials have numbers of their own.
int problemNumber(const Protocol& protocol, TrialIndex index);

/// In English, for the examiner.
QString languageName(const std::string& language);

}  // namespace towerlab
