#pragma once

#include "app/document/document.h"
#include "app/tools/paint_settings.h"
#include "app/tools/tool.h"
#include "model/splat/stroke.h"

namespace imprint {

/// Paints the chosen layer, or erases paint to reveal the rules.
class PaintTool : public Tool {
public:
    PaintTool(Document& document, PaintSettings& settings, bool erases)
        : m_document(document), m_settings(settings), m_erases(erases)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    Document& m_document;
    PaintSettings& m_settings;
    bool m_erases;
};

const ParamTable<PaintSettings>& stabiliserParams();

} // namespace imprint
