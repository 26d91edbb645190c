/* Generated from Scorepad's web/ folder by make web. Do not edit.

MIT License

Copyright (c) 2026 The Scorepad developers

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE. */
"use strict";
"use strict";(()=>{var siteAddress=()=>new URL("./",location.href).href;async function fetchLatestSite(){const response=await fetch(`${siteAddress()}version.html`,{cache:"no-store"});const html=await response.text();const[,json]=html.split(/<\/?pre>/);return JSON.parse(json)}var ENDS_IN_SLASH_OR_INDEX=/\/(index(\.html)?)?$/;async function registerWorker(){const isIndexPage=document.querySelector('meta[name="index"]')!==null;if(isIndexPage&&!ENDS_IN_SLASH_OR_INDEX.test(location.
pathname)){location.replace(`${location.pathname}/${location.search}${location.hash}`);return null}try{const{version}=await fetchLatestSite();return await navigator.serviceWorker.register(`worker.js?v\
=${version}`)}catch{return null}}registerWorker();})();
