#pragma once

#include "app/document/transport.h"
#include "app/tools/tool.h"
#include "app/tools/water_settings.h"

namespace imprint {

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

} // namespace imprint
