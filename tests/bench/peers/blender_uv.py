"""Makes a hill whose UVs are turned and split, or renders it from above wearing a splatmap.

    blender --factory-startup -b -P blender_uv.py -- make OUT.obj
    blender --factory-startup -b -P blender_uv.py -- render IN.obj SPLAT.png OUT.exr

The hill is 100 m across, and the render's 513² pixels are centred on a corner-aligned grid over it.
"""
import math
import sys

import bpy
from mathutils import Matrix, Vector


def make(path):
    bpy.ops.mesh.primitive_grid_add(x_subdivisions=200, y_subdivisions=200, size=100)
    mesh = bpy.context.object.data
    for face in mesh.polygons:
        east, north = (sum(mesh.vertices[index].co[axis] for index in face.vertices) > 0 for axis in (0, 1))
        turn = Matrix.Rotation(math.radians(25 + 97 * (east + 2 * north)), 2)
        for loop in face.loop_indices:
            local = mesh.vertices[mesh.loops[loop].vertex_index].co.xy - 50 * Vector((east - 0.5, north - 0.5))
            mesh.uv_layers[0].data[loop].uv = turn @ local / 155 + Vector((0.75 - north / 2, 0.25 + east / 2))
    for vertex in mesh.vertices:
        vertex.co.z = 9 * math.sin(vertex.co.x / 11) * math.cos(vertex.co.y / 17 + 1) + vertex.co.x / 9
    bpy.ops.wm.obj_export(filepath=path, export_materials=False)


def render(mesh, splatmap, out):
    bpy.ops.wm.obj_import(filepath=mesh)
    material = bpy.data.materials.new("splat")
    material.use_nodes = True
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(splatmap)
    texture.image.colorspace_settings.name = "Non-Color"
    texture.image.alpha_mode = "CHANNEL_PACKED"
    material.node_tree.links.new(texture.outputs["Color"], material.node_tree.nodes["Material Output"].inputs[0])
    bpy.context.selected_objects[0].active_material = material
    bpy.ops.object.camera_add(location=(0, 0, 50))
    scene = bpy.context.scene
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    scene.camera.data.ortho_scale = 100 * 513 / 512
    scene.render.engine = "CYCLES"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.filter_width = 1, 0, 0.01
    scene.cycles.use_denoising = False
    scene.render.resolution_x = scene.render.resolution_y = 513
    scene.render.image_settings.file_format = "OPEN_EXR"
    scene.render.filepath = out
    bpy.ops.render.render(write_still=True)


bpy.ops.wm.read_factory_settings(use_empty=True)
command, *arguments = sys.argv[sys.argv.index("--") + 1:]
{"make": make, "render": render}[command](*arguments)
