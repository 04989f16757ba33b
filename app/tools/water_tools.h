#pragma once

#include "app/document/document.h"
#include "app/document/transport.h"
#include "app/tools/handles.h"
#include "app/tools/tool.h"

namespace imprint {

/// The settings of the tools that act on water.
struct WaterToolSettings {
    ActorSpec stir{.type = ActorType::Stir, .sigma = 0.12, .height = -0.06};
    ActorSpec body{.type = ActorType::Body, .speed = 2.5};
    double dropHeight = 1;
    Water outline;
    FlowBrush flow;
    std::optional<std::size_t> selectedWater; // in the project's list
    std::optional<std::size_t> selectedBody;  // among the take's actors
};

/// Makes ripples along the pointer's path.
class RippleTool : public Tool {
public:
    RippleTool(Document& document, Transport& transport, const WaterToolSettings& settings)
        : m_document(document), m_transport(transport), m_settings(settings)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    Document& m_document;
    Transport& m_transport;
    const WaterToolSettings& m_settings;
};

/// A click drops a body, a drag tows a new one along the path, and a drag on a body pulls that one.
class BodyTool : public Tool {
public:
    BodyTool(Document& document, Transport& transport, WaterToolSettings& settings)
        : m_document(document), m_transport(transport), m_settings(settings)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    const Transport::Body* bodyAt(dvec2 point) const;
    void addBody();

    Document& m_document;
    Transport& m_transport;
    WaterToolSettings& m_settings;
    std::vector<dvec2> m_path;
};

/// Draws a lake's outline or a river's course, or moves a point of one.
class OutlineTool : public Tool {
public:
    OutlineTool(Document& document, WaterToolSettings& settings) : m_document(document), m_settings(settings)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    double reach() const { return handleReach(m_document); }
    void addWater();

    Document& m_document;
    WaterToolSettings& m_settings;
    std::vector<dvec2> m_path;
};

/// Paints flow, and shows it as arrows.
class FlowTool : public Tool {
public:
    FlowTool(Document& document, const WaterToolSettings& settings)
        : m_document(document), m_settings(settings)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    Document& m_document;
    const WaterToolSettings& m_settings;
};

} // namespace imprint
