#include "operations/sessions/new_session.h"

#include <QByteArrayView>
#include <QRandomGenerator>

#include "crypto/uuid.h"
#include "exchange/csv/cell_dates.h"
#include "operations/participants/participant_records.h"
#include "operations/participants/roster.h"
#include "platform/age.h"
#include "platform/unicode.h"
#include "platform/wall_clock.h"

namespace towerlab {

Session newSession(const std::string& participantCode, std::shared_ptr<const Protocol> protocol,
                   Source source) {
  checkParticipantCode(participantCode);
  if (!QByteArrayView(participantCode).isValidUtf8()) {
    throw Error("the participant's code is not UTF-8 text");
  }
  const Instant now = wallClockNow();
  return {.uuid = randomUuid(),
          .participant = {.code = composed(participantCode)},
          .protocol = std::move(protocol),
          .source = source,
          .date = localIsoDate(now),
          .orderedAt = now,
          .seed = QRandomGenerator::system()->generate(),
          .version = std::string(programVersion())};
}

void setTestDay(Session& session, const std::string& day) {
  if (day.empty() || !session.date.starts_with(day)) {
    session.date = day;
    session.orderedAt = day.empty() ? session.orderedAt : parseDate(day, std::nullopt).instant;
  }
}

Session withAge(const DatabaseAccess& access, Session session) {
  if (const auto participant = loadParticipant(access, session.participant.code)) {
    const std::optional<double> age = ageOn(session.date, participant->identity.birthDate);
    session.ageYears = age ? age : session.ageYears;
  }
  return session;
}

}  // namespace towerlab
