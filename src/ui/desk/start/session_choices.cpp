#include "ui/desk/start/session_choices.h"

#include "crypto/uuid.h"
#include "operations/protocols/load_protocol.h"
#include "operations/sessions/new_session.h"

namespace towerlab {

Session sessionFor(const StartRequest& request, Source source) {
  Session session =
      newSession(request.participant, request.draft ? request.draft : loadProtocol(request.protocol), source);
  session.tryOut = request.tryOut;
  session.examiner = request.examiner;
  session.ageYears = request.ageYears;
  session.conditions.hand = request.accommodations.hand;
  session.conditions.context = request.context;
  for (const auto& [kind, text] : {std::pair(NoteKind::Referral, request.referral),
                                   std::pair(NoteKind::Context, request.typedContext)}) {
    if (!text.empty()) {
      session.notes.push_back({.uuid = randomUuid(), .writtenAt = session.date, .text = text, .kind = kind});
    }
  }
  return session;
}

Session withRequestedDesign(const DatabaseAccess& access, Session session, const StartRequest& request) {
  DesignChoice choice = request.design;
  choice.protocolName = request.protocol;
  choice.form = request.draft ? request.draft->form : choice.form;
  return withArmAndVariables(access, std::move(session), choice);
}

}  // namespace towerlab
