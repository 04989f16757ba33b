#pragma once

#include "app/document/transport.h"
#include "app/tools/tool.h"

namespace imprint {

/// Draws a path, and sends an actor along it from the playhead on.
class ActorTool : public Tool {
public:
    ActorTool(Document& document, Transport& transport, const ActorSpec& actor)
        : m_document(document), m_transport(transport), m_actor(actor)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;

    /// With the path being drawn, and those of the take.
    Overlay cursor(const Pointer& pointer) const override;

private:
    Document& m_document;
    Transport& m_transport;
    const ActorSpec& m_actor;
    std::vector<dvec2> m_path;
};

/// `actor` with the project's brush in place of its usual one, if that suits it.
ActorSpec wearing(ActorSpec actor, const BrushDesign& projectBrush);

} // namespace imprint
