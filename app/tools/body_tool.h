#pragma once

#include "app/document/transport.h"
#include "app/tools/tool.h"
#include "app/tools/water_settings.h"

namespace imprint {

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

} // namespace imprint
