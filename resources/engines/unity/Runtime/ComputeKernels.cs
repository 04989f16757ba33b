// Written by Imprint; the next export replaces it.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using UnityEngine;
using UnityEngine.Experimental.Rendering;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    /// <summary>The kernels as Unity's compute shaders, with the textures and buffers they share.</summary>
    public sealed class ComputeKernels : IKernels, IDisposable
    {
        readonly Dictionary<string, ComputeShader> shaders;
        readonly Dictionary<string, RenderTexture> images = new Dictionary<string, RenderTexture>();
        readonly Dictionary<string, ComputeBuffer> buffers = new Dictionary<string, ComputeBuffer>();
        Texture2D staging;

        ComputeKernels(ComputeShader[] all)
        {
            shaders = all.ToDictionary(shader => shader.name);
        }

        public RenderTexture this[string image] => images[image];

        public static ComputeKernels ForGround(ComputeShader[] shaders, int side, bool wantsEightBits)
        {
            var kernels = new ComputeKernels(shaders);
            kernels.AddImage("cells", side, side, GraphicsFormat.R32G32B32A32_UInt);
            kernels.AddImage("marksView", side, side, GraphicsFormat.R8G8B8A8_UNorm);
            GraphicsFormat view = GraphicsFormat.R8G8B8A8_SNorm;
            if (!wantsEightBits || !SystemInfo.IsFormatSupported(view, GraphicsFormatUsage.Render) ||
                !SystemInfo.IsFormatSupported(view, GraphicsFormatUsage.LoadStore))
                view = GraphicsFormat.R16G16B16A16_SFloat;
            kernels.AddImage("view", side, side, view);
            return kernels;
        }

        public static ComputeKernels ForRipples(ComputeShader[] shaders, RippleValues values)
        {
            var kernels = new ComputeKernels(shaders);
            int width = values.image_size[0];
            int height = values.image_size[1];
            kernels.AddImage("grids", width, height, GraphicsFormat.R32_SFloat, RipplePasses.LayerCount);
            kernels.AddImage("view", values.side, values.side, GraphicsFormat.R16G16B16A16_SFloat, 5);
            kernels.staging = new Texture2D(width, height, TextureFormat.RFloat, false, true);
            return kernels;
        }

        public void Write<T>(string buffer, T[] values) where T : struct
        {
            if (!buffers.ContainsKey(buffer))
            {
                int bytes = values.Length * Marshal.SizeOf<T>();
                buffers[buffer] = IsConstant(buffer) ? new ComputeBuffer(1, bytes, ComputeBufferType.Constant)
                                                     : new ComputeBuffer(bytes / 4, 4, ComputeBufferType.Raw);
            }
            buffers[buffer].SetData(values);
        }

        public void WriteLayer(int layer, float[] texels)
        {
            staging.SetPixelData(texels, 0);
            staging.Apply(false);
            Graphics.CopyTexture(staging, 0, 0, images["grids"], layer, 0);
        }

        public void Run(string kernel, int groupsX, int groupsY)
        {
            ComputeShader shader = shaders[kernel];
            foreach (KeyValuePair<string, RenderTexture> image in images)
                shader.SetTexture(0, image.Key, image.Value);
            foreach (KeyValuePair<string, ComputeBuffer> buffer in buffers)
            {
                if (IsConstant(buffer.Key))
                    shader.SetConstantBuffer(buffer.Key, buffer.Value, 0, buffer.Value.stride);
                else
                    shader.SetBuffer(0, buffer.Key, buffer.Value);
            }
            shader.Dispatch(0, groupsX, groupsY, 1);
        }

        public void Dispose()
        {
            foreach (ComputeBuffer buffer in buffers.Values)
                buffer.Release();
            foreach (RenderTexture image in images.Values)
                UnityEngine.Object.DestroyImmediate(image);
            if (staging != null)
                UnityEngine.Object.DestroyImmediate(staging);
        }

        static bool IsConstant(string buffer) => buffer == "Constants" || buffer == "Materials";

        void AddImage(string name, int width, int height, GraphicsFormat format, int layers = 1)
        {
            images[name] = new RenderTexture(width, height, 0, format)
            {
                dimension = layers > 1 ? TextureDimension.Tex2DArray : TextureDimension.Tex2D,
                volumeDepth = layers,
                enableRandomWrite = true,
                wrapMode = TextureWrapMode.Repeat
            };
            images[name].Create();
        }
    }
}
