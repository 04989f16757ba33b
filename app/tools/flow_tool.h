#pragma once

#include "app/document/document.h"
#include "app/tools/tool.h"
#include "app/tools/water_settings.h"

namespace imprint {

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
