#pragma once

#include "app/document/document.h"
#include "app/tools/paint_settings.h"
#include "app/tools/tool.h"

namespace imprint {

/// Raises, lowers, smooths or flattens the terrain.
class SculptTool : public Tool {
public:
    SculptTool(Document& document, const PaintSettings& settings) : m_document(document), m_settings(settings)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    Document& m_document;
    const PaintSettings& m_settings;
};

} // namespace imprint
