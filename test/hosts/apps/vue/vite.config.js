import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('fishing-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
