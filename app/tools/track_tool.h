#pragma once

#include "app/document/transport.h"
#include "app/tools/tool.h"

namespace imprint {

enum class TrackMode { Press, Drag, Write, Restore };

struct TrackSettings {
    TrackMode mode = TrackMode::Press;
    ActorSpec hand; // its mass, stride and stance
    double penWidth = 0.04;
    double restoreWidth = 0.8;
};

const ParamTable<TrackSettings>& trackParams();

/// Makes tracks along the pointer's path, or smooths them away.
class TrackTool : public Tool {
public:
    TrackTool(Document& document, Transport& transport, const TrackSettings& settings)
        : m_document(document), m_transport(transport), m_settings(settings)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    ActorSpec actorFor(const Pointer& pointer) const;

    Document& m_document;
    Transport& m_transport;
    const TrackSettings& m_settings;
};

} // namespace imprint
