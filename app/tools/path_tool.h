#pragma once
#include "app/document/document.h"
#include "app/tools/paint_settings.h"
#include "app/tools/tool.h"

namespace imprint {

/// Draws a path of the chosen layer, or moves, adds or removes a point of one.
class PathTool : public Tool {
public:
    PathTool(Document& document, PaintSettings& settings) : m_document(document), m_settings(settings) {}

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    const std::vector<LayerPath>& paths() const
    {
        return m_document.project().splat.layers[m_settings.layer].paths.list();
    }
    void setPaths(const QString& label, const std::vector<LayerPath>& list);

    Document& m_document;
    PaintSettings& m_settings;
    std::vector<dvec2> m_drawn;
};

} // namespace imprint
