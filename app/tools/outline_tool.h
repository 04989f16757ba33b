#pragma once

#include "app/tools/handles.h"
#include "app/tools/tool.h"
#include "app/tools/water_settings.h"

namespace imprint {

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

} // namespace imprint
