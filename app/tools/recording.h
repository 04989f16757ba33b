#pragma once

#include "app/document/transport.h"
#include "app/tools/tool.h"

namespace imprint {

/// Writes a path into the take as it happens. The simulation sees only the take, so what is live now replays
/// the same later, and can be undone.
class Recording : public Gesture {
public:
    /// The path keeps `offset` m from the pointer.
    Recording(Document& document, Transport& transport, ActorSpec actor, dvec2 offset = dvec2(0));

    void moveTo(const Pointer& pointer) override;
    void finish() override;
    void cancel() override { m_document.discard(); }

private:
    void append(dvec2 point, bool isLast);

    Document& m_document;
    Transport& m_transport;
    ActorSpec m_actor;
    dvec2 m_offset;
};

} // namespace imprint
