#include<stdio.h>
#include<string.h>
#include<stdlib.h>
int N,M,T,ei,ej;
int v[8][8];
char mg[8][16];
int d[5]={0,1,0,-1,0};
int dfs(int i,int j,int t){
    int k,a,b,juli;
    if(i==ei&&j==ej) return t==0;
    v[i][j]=1;
    juli=abs(i-ei)+abs(j-ej);   /* 曼哈顿距离 */
    if(juli>t) return 0;
    if((t-juli)%2) return 0;
    for(k=0;k<4;k++){
        a=i+d[k]; b=j+d[k+1];
        if(a<0||a>=N||b<0||b>=M) continue;
        if(v[a][b]||mg[a][b]=='X') continue;
        if(dfs(a,b,t-1)) return 1;
    }
    v[i][j]=0;
    return 0;
}
int main(){
    char line[100];
    int i,j,bi=0,bj=0,kong;
    while(fgets(line,100,stdin)){
        if(sscanf(line,"%d%d%d",&N,&M,&T)!=3) continue;
        if(N==0) break;
        kong=0;
        for(i=0;i<N;i++){
            fgets(mg[i],16,stdin);
            for(j=0;j<M;j++){
                if(mg[i][j]=='S') bi=i,bj=j;
                if(mg[i][j]=='D') ei=i,ej=j;
                if(mg[i][j]=='.') kong++;
            }
        }
        memset(v,0,sizeof(v));
        if(kong+1>=T&&dfs(bi,bj,T)) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
