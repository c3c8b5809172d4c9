#pragma once

#include "exchange/output_file.h"
#include "tables/catalogue.h"

namespace towerlab {

void writeCsv(Table table, const SessionFeed& sessions, const TextSink& sink);

}  // namespace towerlab
